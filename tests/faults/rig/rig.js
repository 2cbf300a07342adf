// A site that can be harmed:
//
//     learners ───────────┬─ proxy ─ server ─┬─ proxy ─ PostgreSQL
//     runners ── witness ─┴─ proxy ─ server ─┘
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { freePort, makeTempDir, programPath, root, run } from "../../support/programs.js";
import { Postgres } from "./postgres.js";
import { CuttingProxy } from "./proxy.js";
import { environment, Service } from "./service.js";
import { Witness } from "./witness.js";

export class Rig {
  servers = [];
  runners = [];
  /** What a scenario adds to its line of the report. */
  notes = [];
  #cleanUps = [];

  constructor(dice) {
    this.dice = dice;
    this.folder = makeTempDir();
    this.defer(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  /** Clean-ups run last first. */
  defer(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  #own(part) {
    this.defer(() => part.stop());
    return part;
  }

  async startPostgres(disk) {
    this.postgres = this.#own(await Postgres.create(this.folder, disk));
    this.databaseProxy = this.#own(await new CuttingProxy().listen());
    this.databaseProxy.target = { path: this.postgres.socket };
    await this.postgres.ready();
  }

  /** Each start is on a new port, since another program may have taken the last one. */
  async addServer({ program = programPath("assay-server"), settings } = {}) {
    const proxy = this.#own(await new CuttingProxy().listen());
    const env = {
      ...environment,
      ASSAY_DATABASE_URL: this.postgres.urlThrough(this.databaseProxy),
      ASSAY_DATABASE_THREADS: "4",
      ASSAY_LEASE_SECONDS: "3",
      ASSAY_RATE_LIMITS: "off",
      ...settings,
    };
    const server = new Service(`server-${this.servers.length + 1}`, /"ready"/, async () => [
      program,
      ["--port", String(await freePort())],
      { env },
    ]);
    server.on("line", (line) => {
      if (/"listening"/.test(line))
        proxy.target = { host: "127.0.0.1", port: JSON.parse(line).port };
    });
    server.on("end", () => {
      proxy.target = undefined;
    });
    this.servers.push(Object.assign(server, { proxy, url: `http://127.0.0.1:${proxy.port}` }));
    return this.#own(server);
  }

  async issueToken(role) {
    const env = { ASSAY_DATABASE_URL: this.postgres.url };
    const { code, stdout, stderr } = await run("assay-server", ["token", "--role", role], { env });
    assert.equal(code, 0, stderr);
    return stdout.trim();
  }

  async #addRunners(count) {
    const dice = this.dice.for("witness");
    this.witness = this.#own(await new Witness().listen(() => dice.pick(this.servers).proxy.port));
    const env = {
      ...environment,
      ASSAY_URL: this.witness.url,
      ASSAY_TOKEN: await this.issueToken("runner"),
      ASSAY_BACKEND: "cpu",
      ASSAY_MAX_JOB_SECONDS: "600",
      ASSAY_LAB_PROGRAM: join(root, "tests/faults/rig/signing-lab"),
      REAL_LAB: programPath("assay-lab"),
    };
    for (let number = 1; number <= count; number++) {
      const name = `runner-${number}`;
      const command = () => [programPath("assay-runner"), ["--runner-name", name], { env }];
      this.runners.push(this.#own(new Service(name, /chose a back end/, command)));
    }
  }

  /** All that is in the picture above. */
  async start({ disk, ...serverOptions } = {}) {
    await this.startPostgres(disk);
    this.adminToken = await this.issueToken("admin");
    await this.addServer(serverOptions);
    await this.addServer(serverOptions);
    await this.#addRunners(3);
    await Promise.all(this.programs.map((service) => service.ready()));
  }

  /** Assay's own. */
  get programs() {
    return [...this.servers, ...this.runners];
  }

  async destroy() {
    while (this.#cleanUps.length > 0) await this.#cleanUps.pop()();
  }
}
