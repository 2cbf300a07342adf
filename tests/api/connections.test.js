// A PostgreSQL that gives a server too few connections, or none.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { password } from "../support/accounts.js";
import { Client } from "../support/client.js";
import { eventually, run } from "../support/programs.js";
import { question } from "../support/samples.js";
import { hasLogged, startServer } from "../support/servers.js";
import { useSite } from "../support/site.js";

describe("a server that is refused connections", () => {
  const site = useSite({ firstStart: true }); // the doctor wants fsync on
  const urlAs = (role) =>
    site.databaseUrl.replace("assay@", `${role}@`).replace("/assay?", "/rented?");
  let token;

  /** What the doctor has against the database. */
  async function doctor(url, adminToken = token) {
    const env = { ASSAY_URL: url, ASSAY_TOKEN: adminToken };
    const { stdout } = await run("assay", ["doctor", "--json"], { env });
    return JSON.parse(stdout)
      .filter(({ check, fix }) => check === "database" && fix)
      .map(({ verdict, finding, fix }) => `${verdict}: ${finding} | ${fix}`)
      .join("\n");
  }

  /** Uses every pool at once. */
  async function assertServes(admin, name) {
    await admin.post("/admin/imports", { questions: [question(name, { topics: [] })] });
    await Promise.all([
      new Client(admin.url).post("/users", { username: name, password }),
      admin.get("/admin/export"),
      ...Array.from({ length: 20 }, () => admin.answer(name, "right")),
      ...Array.from({ length: 20 }, () => admin.get("/exams")),
    ]);
    const answers = await admin.list("/me/answers");
    assert.equal(answers.filter((answer) => answer.question === name).length, 20);
  }

  before(async () => {
    site.sql("create role tenant login; create role guarded login password 'right'");
    site.sql("create database rented owner tenant");
    const env = { ASSAY_DATABASE_URL: urlAs("tenant") };
    token = (await run("assay-server", ["token"], { env })).stdout.trim();
  });

  it("serves with a single one, names the limit, and takes more once it is raised", async (test) => {
    site.sql("alter role tenant connection limit 1");
    const server = await startServer(urlAs("tenant"));
    test.after(() => server.stop());
    await hasLogged(server, "Raise the CONNECTION LIMIT of the role tenant to 13");
    const admin = new Client(server.client.url, token);
    await assertServes(admin, "one");
    assert.match(await doctor(admin.url), /^warning: .*role tenant is 1, .*Raise .* to 13,/);

    site.sql("alter role tenant connection limit -1; alter database rented connection limit 4");
    const listening = `select from pg_stat_activity where datname = 'rented' and query ~ '^listen'`;
    await eventually("the listener", () => site.sql(`select exists (${listening})`) === "t");
    await assertServes(admin, "four");
    assert.match(await doctor(admin.url), /^warning: .*database rented is 4, which allows 4 of/);
    site.sql("alter database rented connection limit -1");
  });

  it("tells the doctor why it has none", async () => {
    const rules = join(site.dataDir, "postgres/data/pg_hba.conf");
    writeFileSync(rules, `local all guarded scram-sha-256\n${readFileSync(rules)}`);
    site.sql("alter role tenant connection limit 0; select pg_reload_conf()");
    for (const [url, cause, advice] of [
      [urlAs("tenant"), "full", /no connection to spare.*Raise its max_connections/],
      [urlAs("guarded:wrong"), "password", /Correct the user and password/],
      [urlAs("stranger"), "not_allowed", /role in ASSAY_DATABASE_URL exists/],
      [`postgresql:///assay?host=${site.dataDir}`, "down", /Start PostgreSQL/],
    ]) {
      const server = await startServer(url);
      try {
        await hasLogged(server, "waiting for the database");
        assert.equal((await server.client.request("GET", "//readyz")).body.cause, cause);
        assert.match(await doctor(server.client.url), advice);
        assert.equal((await server.client.request("GET", "/exams")).body.cause, undefined);
      } finally {
        await server.stop();
      }
    }
  });

  it("serves under a max_connections of 2", async () => {
    site.sql("alter system set superuser_reserved_connections = 0");
    site.sql("alter system set max_connections = 2");
    await site.restart();
    await hasLogged(site.program, "Raise max_connections to 13");
    await assertServes(site.admin, "two");
    assert.match(await doctor(site.url, site.admin.token), /^warning: max_connections is 2, .*$/);
  });
});
