// A PostgreSQL of the test's own, with fsync on.
import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { PSQL, postgresProgram } from "../../support/postgres.js";
import { fillFromTemplate } from "../../support/templates.js";
import { environment, Service, signalProcess, until } from "./service.js";

const execute = promisify(execFile);

/** PostgreSQL refuses to run as root. */
function findOwner() {
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return process.getuid() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
}

export class Postgres extends Service {
  /** Its socket goes in `folder`, and its data in `disk`, which holds nothing else yet. */
  static async create(folder, disk = mkdtempSync(join(folder, "disk-"))) {
    const owner = findOwner();
    const options = { ...owner, cwd: "/", env: { ...environment, LC_ALL: "C.UTF-8" } };
    for (const path of owner.uid ? [folder, disk] : []) chownSync(path, owner.uid, owner.gid);
    const [data, passwordFile] = [join(disk, "data"), join(disk, "password")];
    const initdb = postgresProgram("initdb");
    await fillFromTemplate(disk, [initdb], () => {
      writeFileSync(passwordFile, randomUUID());
      if (owner.uid) chownSync(passwordFile, owner.uid, owner.gid);
      const flags = ["--encoding=UTF8", "--wal-segsize=1", "--no-sync"];
      const signIn = ["--username=assay", "--auth=password", `--pwfile=${passwordFile}`];
      return execute(initdb, ["-D", data, ...flags, ...signIn], options);
    });
    const password = readFileSync(passwordFile, "utf8");
    const args = ["-D", data, "-k", folder, "-c", "listen_addresses=", "-c", "max_wal_size=32MB"];
    const postgres = new Postgres("postgres", /ready to accept connections/, () => [
      postgresProgram("postgres"),
      args,
      options,
    ]);
    return Object.assign(postgres, {
      folder,
      owner,
      password,
      socket: join(folder, ".s.PGSQL.5432"),
    });
  }

  get url() {
    return `postgresql://assay:${this.password}@/postgres?host=${this.folder}&port=5432`;
  }

  urlThrough(proxy) {
    const address = `127.0.0.1:${proxy.port}`;
    return `postgresql://assay:${this.password}@${address}/postgres?sslmode=disable&gssencmode=disable`;
  }

  async sql(script) {
    const flags = ["-XAtq", "-v", "ON_ERROR_STOP=1", "-c", script, this.url];
    return (await execute(PSQL, flags, { env: environment, maxBuffer: 1 << 30 })).stdout.trim();
  }

  async rows(query) {
    return JSON.parse(await this.sql(`select coalesce(json_agg(r), '[]') from (${query}) r`));
  }

  /** Every process at once, so that nothing in memory is written out. */
  kill() {
    return this.recoverFrom(() => {
      for (const pid of [this.pid, ...this.children()]) signalProcess(pid, "SIGKILL");
    });
  }

  /** The postmaster survives this, ends the other backends, and recovers. */
  killBackend(dice) {
    const query = "select pid from pg_stat_activity where application_name = 'assay-server'";
    return this.recoverFrom(() =>
      until("a backend to kill", async () => {
        const pid = dice.pick(await this.rows(query))?.pid;
        return this.children().includes(pid) && signalProcess(pid, "SIGKILL");
      }),
    );
  }

  stop() {
    return super.stop("SIGINT");
  }
}
