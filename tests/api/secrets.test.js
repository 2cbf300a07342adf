// No secret reaches a log, at the most talkative level, whether things work or fail.
import assert from "node:assert/strict";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { password } from "../support/accounts.js";
import { Client } from "../support/client.js";
import { exampleOf, newCaller, prepareExamples, send } from "../support/examples.js";
import { populate, readDatabase } from "../support/populate.js";
import { eventually, freePort, run, start } from "../support/programs.js";
import { hasLogged, startServer } from "../support/servers.js";
import { useSite } from "../support/site.js";
import { operations } from "../support/spec.js";

const DATABASE_PASSWORD = "open-sesame";
const DEBUG = { ASSAY_LOG_LEVEL: "debug" };

/** Every token, link, invitation and attempt token starts the same way. */
const SECRET = new RegExp(`assay_[0-9a-f]{8}|${password.slice(0, 13)}|sesame`);

function assertNoSecret(log, secret = SECRET) {
  assert.deepEqual(
    log.split("\n").filter((line) => secret.test(line)),
    [],
  );
}

describe("the logs", () => {
  const site = useSite({ firstStart: true, env: DEBUG });
  const withPassword = (text) => site.databaseUrl.replace("assay@", `assay:${text}@`);

  /** The server's, once it holds every earlier request, and PostgreSQL's. */
  async function siteLogs() {
    const { headers } = await site.anonymous.request("GET", "//healthz");
    await hasLogged(site.program, headers.get("x-request-id"));
    return `${site.program.stderr}\n${site.readDataFile("postgres.log")}`;
  }

  /** A request that would work, for each operation that writes. Those are where secrets go. */
  async function prepareWrites() {
    const writes = [];
    for (const operation of operations.filter(({ method }) => method !== "GET")) {
      const caller = await newCaller(site, operation["x-roles"].at(-1));
      writes.push({ operation, caller, example: await exampleOf(site, operation, caller) });
    }
    return writes;
  }

  /** While it runs, PostgreSQL refuses every new row, and describes the row in its log. */
  async function withRowsRefused(work) {
    const alterAll = (change) =>
      site
        .sql(`select format('alter table %I ${change}', tablename) from pg_tables
                where schemaname = 'public'`)
        .split("\n")
        .forEach((statement) => {
          site.sql(statement);
        });
    alterAll("add constraint broken check (false) not valid");
    await work();
    alterAll("drop constraint broken");
  }

  before(async () => {
    await populate(site);
    await prepareExamples(site);
  });

  it("hold no secret of a request that is malformed, fails in the database, or works", async () => {
    const writes = await prepareWrites();
    for (const { operation, caller, example } of writes.filter(({ example }) => example.body)) {
      const secrets = JSON.stringify({ ...example.body, [password]: caller.token });
      await send(caller, operation, { ...example, body: secrets.slice(0, -2) });
    }
    await withRowsRefused(async () => {
      for (const { operation, caller, example } of writes) {
        if (operation.method !== "DELETE") await send(caller, operation, example);
      }
    });
    for (const { operation, caller, example } of writes) await send(caller, operation, example);
    const log = await siteLogs();
    assert.match(log, /failed in the database.*insert_token/);
    assert.match(log, /ERROR: .*relation "users" violates check constraint/);
    assertNoSecret(log);
  });

  it("hold no hash of a password that PostgreSQL refused to store", async () => {
    assertNoSecret(await siteLogs(), /\$argon2/);
  });

  it("hold no secret that is wrong, or is sent in a query, a header or the wrong field", async () => {
    const { token } = await site.guest();
    await new Client(site.url, `${token}0`).request("GET", "/me/answers");
    await site.anonymous.request("POST", "/sessions", { username: password, password: token });
    await site.anonymous.request("GET", `/questions?q=${token}&limit=${token}`);
    const headers = { Cookie: `assay_session=${token}`, Referer: token, "Idempotency-Key": token };
    await site.anonymous.request("POST", "/runs", {}, headers);
    assertNoSecret(await siteLogs());
  });

  it("hold no database password, whether the server gets in or not", async () => {
    const good = withPassword(DATABASE_PASSWORD);
    for (const [url, words] of [
      [good, '"ready"'],
      [good.replace("/assay?", "/missing?"), "does not exist"],
      [`postgresql://assay:${DATABASE_PASSWORD}@127.0.0.1:${await freePort()}/assay`, "refused"],
      [withPassword(`${DATABASE_PASSWORD}%zz`), "must be set to a URL"],
    ]) {
      const server = await startServer(url, DEBUG);
      await hasLogged(server, words);
      assertNoSecret((await server.stop()).stderr);
      for (const args of [
        ["backup", join(site.dataDir, "copy.dump")],
        ["serve", "--help"],
      ]) {
        const env = { ...DEBUG, ASSAY_DATABASE_URL: url };
        const { stdout, stderr } = await run("assay-server", args, { env });
        assertNoSecret(stdout + stderr);
      }
    }
    assertNoSecret(await siteLogs());
  });

  it("hold no token of a runner that works, is refused, or finds no server", async () => {
    const env = {
      ...DEBUG,
      ASSAY_URL: site.url,
      ASSAY_TOKEN: site.runner.token,
      ASSAY_BACKEND: "cpu",
    };
    await site.admin.post("/lab-jobs", { lab: "loss-scaling", params: { steps: 10 }, seeds: [0] });
    for (const [changes, words] of [
      [{}, '"state":"succeeded"'],
      [{ ASSAY_TOKEN: `${site.runner.token}0` }, "unknown, expired or revoked"],
      [{ ASSAY_URL: `http://127.0.0.1:${await freePort()}` }, "waiting for the server"],
    ]) {
      const runner = start("assay-runner", [], { env: { ...env, ...changes } });
      await eventually(words, () => runner.stderr.includes(words), 180).finally(() =>
        runner.stop(),
      );
      assertNoSecret(runner.stdout + runner.stderr);
    }
    assertNoSecret(await siteLogs());
    assertNoSecret(site.sql("select log, reason from lab_job_attempts"));
  });

  it("have no secret in the database behind them, the audit log included", async () => {
    const { tables } = readDatabase(site.databaseUrl);
    assert.ok(tables.audit_log.length > 0);
    assertNoSecret(JSON.stringify(tables, null, 1));
  });

  it("hold no token that is sent in a path, by mistake for an id", async () => {
    const { token } = await site.admin.post("/admin/tokens", { username: "learner" });
    await site.admin.request("DELETE", `/admin/tokens/${token}`);
    assertNoSecret(await siteLogs());
  });

  it("hold no part of a database password whose slash is not escaped", async () => {
    const server = await startServer(withPassword("open/sesame"), DEBUG);
    await eventually("a complaint", () => !server.running || server.stderr.includes("waiting"));
    assertNoSecret((await server.stop()).stderr);
  });
});
