// A data folder that is another user's, is too open, or was made by another PostgreSQL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { after, before, describe, it } from "node:test";
import { eventually, freePort, makeTempDir, programPath, run, start } from "../support/programs.js";
import { Site } from "../support/site.js";

const shell = (command) => execFileSync("sh", ["-c", command], { encoding: "utf8" });

/** Runs the command that a failure's message ends with. */
function followAdvice({ code, stderr }, cause) {
  assert.equal(code, 1);
  assert.match(stderr, cause);
  shell(stderr.trim().split("\n").at(-1).replace("sudo ", ""));
}

describe("a data folder that does not open", () => {
  const folder = makeTempDir();
  const site = Object.assign(new Site(), { dataDir: join(folder, "Ada's site") });
  const cluster = join(site.dataDir, "postgres/data");
  const token = (env) => run("assay-server", ["token", "--data-dir", site.dataDir], { env });

  before(() => site.start().then(() => site.stop()));
  after(() => rmSync(folder, { recursive: true }));

  it("says how to close permissions that were loosened", async () => {
    execFileSync("chmod", ["-R", "a+rwX", site.dataDir]);
    followAdvice(await token(), /open to other users \(its mode is 0777\)/);
    assert.equal((await token()).code, 0);
  });

  it("names the PostgreSQL that made it, and runs no other on it", async () => {
    const bin = join(folder, "bin");
    mkdirSync(bin);
    writeFileSync(join(bin, "initdb"), "#!/bin/sh\necho 'initdb (PostgreSQL) 98.1'", {
      mode: 0o755,
    });
    for (const [version, offersUpgrade] of [
      ["10", true],
      ["99", false],
    ]) {
      writeFileSync(join(cluster, "PG_VERSION"), `${version}\n`);
      const { code, stderr } = await token({ PATH: `${bin}:${process.env.PATH}` });
      assert.equal(code, 1);
      assert.match(stderr, new RegExp(`made by PostgreSQL ${version},.* postgresql-${version},`));
      assert.equal(stderr.includes("assay-server restore"), offersUpgrade);
    }
  });
});

describe("root, on a user's site", { skip: process.getuid() !== 0 && "needs root" }, () => {
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(shell(`id ${flag} nobody`)));
  const folder = makeTempDir();
  const dataDir = join(folder, "site");
  const dump = join(folder, "site.dump");
  const flags = ["--data-dir", dataDir];
  // The user may be barred from where the programs were built, and so runs copies.
  const copyOf = (name) => relative(programPath("."), join(folder, name));
  const asRoot = (...args) => run("assay-server", [...args, ...flags]);
  const asUser = (...args) =>
    run(copyOf("assay-server"), [...args, ...flags], { user: { uid, gid } });

  async function assertLeavesItTheirs(ending) {
    const { code, stderr } = await ending;
    assert.equal(code, 0, stderr);
    assert.equal(shell(`find ${dataDir} -ignore_readdir_race ! -uid ${uid}`), "");
  }

  async function whileUp(user, action) {
    const options = ["--port", `${await freePort()}`, "--no-runner", "--no-starter-bank"];
    const up = start(copyOf("assay"), ["up", ...flags, ...options], { user });
    try {
      await eventually("assay up", () => {
        assert.ok(up.running, up.stderr);
        return up.stdout.includes("is running");
      });
      await action();
    } finally {
      await assertLeavesItTheirs(up.stop());
    }
  }

  before(() => {
    chmodSync(folder, 0o755);
    for (const name of ["assay", "assay-server"])
      copyFileSync(programPath(name), join(folder, name));
    mkdirSync(dataDir, { mode: 0o700 });
    chownSync(dataDir, uid, gid);
  });
  after(() => rmSync(folder, { recursive: true }));

  it("leaves every file theirs while it runs", () =>
    whileUp({ uid, gid }, async () => {
      await assertLeavesItTheirs(asRoot("backup", dump));
      await assertLeavesItTheirs(asRoot("token", "--file", join(dataDir, "admin.token")));
    }));

  it("and while it is stopped", async () => {
    shell(`cd ${dataDir} && rm lock postgres.log database.url admin.token`);
    await assertLeavesItTheirs(asRoot("backup", join(dataDir, "inside.dump")));
    await assertLeavesItTheirs(asRoot("restore", dump, "--replace"));
    await whileUp({}, () => assertLeavesItTheirs(asUser("sign-in-link")));
  });

  it("makes a new site in their folder theirs", async () => {
    shell(`rm -r ${dataDir}/*`);
    await assertLeavesItTheirs(asRoot("restore", dump));
    await assertLeavesItTheirs(asUser("token"));
  });

  it("tells either of them how to mend what has gone to another owner", async () => {
    for (const [path, attempt] of [
      ["postgres", asUser],
      ["postgres", asRoot],
      ["postgres/data", asRoot],
      ["postgres/data/global/pg_control", asUser],
      ["admin.token", asUser],
    ]) {
      writeFileSync(join(dataDir, "admin.token"), "", { mode: 0o600 });
      shell(`chown ${uid} ${dataDir}/admin.token && chown root ${dataDir}/${path}`);
      followAdvice(await attempt("token"), new RegExp(`${path} belongs to root`));
      assert.equal(shell(`find ${dataDir} ! -uid ${uid}`), "");
    }
    await assertLeavesItTheirs(asUser("token"));
  });
});
