// Starting, stopping, and a database that goes away.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { assertProblem, Client } from "../support/client.js";
import { eventually, freePort, run } from "../support/programs.js";
import { question } from "../support/samples.js";
import { hasLogged, startServer } from "../support/servers.js";
import { useSite } from "../support/site.js";

describe("assay up", () => {
  const site = useSite({ firstStart: true });
  const postgresPid = () =>
    Number.parseInt(readFileSync(join(site.dataDir, "postgres/data/postmaster.pid"), "utf8"), 10);

  it("keeps its secrets private, and its tokens and history through a restart", async () => {
    for (const name of ["admin.token", "runner.token", "database.url"]) {
      assert.equal(statSync(join(site.dataDir, name)).mode & 0o777, 0o600);
    }
    await site.importBank({ questions: [question("q")] });
    const { admin } = site;
    await admin.answer("q", "right");
    const postgres = postgresPid();
    await site.restart();
    assert.throws(() => process.kill(postgres, 0), /ESRCH/);
    assert.equal(site.admin.token, admin.token);
    assert.equal((await admin.list("/me/answers")).length, 1);
  });

  it("names a data folder or a port that is in use", async () => {
    const up = (dataDir, port) => run("assay", ["up", "--data-dir", dataDir, "--port", `${port}`]);
    const sameFolder = await up(site.dataDir, await freePort());
    assert.equal(sameFolder.code, 1);
    assert.match(sameFolder.stderr, /another 'assay up' is already using/);
    const samePort = await up(join(site.dataDir, "second"), site.port);
    assert.equal(samePort.code, 1);
    assert.match(samePort.stderr, new RegExp(`port ${site.port}: the port is already in use`));
  });

  it("starts Postgres again if it stops, and the server carries on", async () => {
    const stopped = postgresPid();
    process.kill(stopped, "SIGQUIT");
    await hasLogged(site.program, "starting it again");
    await eventually("readiness", async () => {
      return (await site.anonymous.request("GET", "//readyz")).status === 200;
    });
    assert.notEqual(postgresPid(), stopped);
    const answers = await Promise.all(
      Array.from({ length: 30 }, () => site.admin.answer("q", "right")),
    );
    assert.equal(answers.length + 1, (await site.admin.list("/me/answers")).length);
  });

  it("leaves nothing running when it is killed, and starts again after", async () => {
    await site.program.stop("SIGKILL"); // which ends only when its children close their pipes
    await site.start();
    assert.equal((await site.admin.list("/me/answers")).length, 31);
  });
});

describe("assay-server", () => {
  const site = useSite();
  const urlOf = (database) => site.databaseUrl.replace("/assay?", `/${database}?`);

  it("waits for its database, alive but not ready, and says so", async () => {
    const server = await startServer(urlOf("late"));
    await hasLogged(server, "waiting for the database");
    await server.client.get("//healthz");
    const reply = await server.client.request("GET", "//readyz");
    assertProblem(reply, 503, "database_unavailable");
    assert.equal(reply.headers.get("retry-after"), "1");
    site.sql("create database late");
    await hasLogged(server, '"ready"');
    await server.client.get("//readyz");

    site.sql("drop database late with (force)");
    const refusal = await server.client.request("POST", "/guests");
    assertProblem(refusal, 503, "database_unavailable", /cannot reach its database/);
    assert.equal((await server.stop()).code, 0);
  });

  it("migrates once when several start together", async () => {
    site.sql("create database shared");
    const servers = await Promise.all([1, 2, 3].map(() => startServer(urlOf("shared"))));
    await Promise.all(servers.map((server) => hasLogged(server, '"ready"')));
    const ends = await Promise.all(servers.map((server) => server.stop()));
    assert.equal(ends.filter(({ stderr }) => stderr.includes("0001_")).length, 1);
  });

  it("answers a waiting long poll when it is told to stop", async () => {
    const server = await startServer(site.databaseUrl);
    await hasLogged(server, '"ready"');
    const body = { name: "waiting", backend: "cpu", device: "d", labs: {} };
    const claim = new Client(server.client.url, site.runner.token).request(
      "POST",
      "/runner/claims",
      body,
    );
    await eventually("the claim", () => site.sql("select 1 from runners"));
    assert.equal((await server.stop()).code, 0);
    assert.equal((await claim).status, 204);
  });

  it("refuses what its password pool cannot queue, and still serves reads", async () => {
    const server = await startServer(site.databaseUrl, { ASSAY_RATE_LIMITS: "off" });
    await hasLogged(server, '"ready"');
    const account = { username: "nobody", password: "whatever" };
    const signIns = Array.from({ length: 400 }, async () => {
      const reply = await server.client.request("POST", "/sessions", account);
      assertProblem(reply, 503, "overloaded");
      return reply;
    });
    assert.equal((await Promise.any(signIns)).headers.get("retry-after"), "1");
    await server.client.get("/exams");
    await server.stop("SIGKILL");
    await Promise.allSettled(signIns);
  });

  it("stops on a bad setting, naming it and what is allowed", async () => {
    for (const [env, message] of [
      [{ ASSAY_LEASE_SECONDS: "2" }, /ASSAY_LEASE_SECONDS must be a whole number from 3 to/],
      [{ ASSAY_RATE_LIMITS: "maybe" }, /ASSAY_RATE_LIMITS must be on or off/],
      [{ ASSAY_DATABASE_URL: "" }, /ASSAY_DATABASE_URL .* must be set/],
      [{ ASSAY_DATABASE_URL: "postgresql://me:hunter2@[" }, /^(?!.*hunter2).*must be set/s],
    ]) {
      const { code, stderr } = await (await startServer(site.databaseUrl, env)).finish();
      assert.equal(code, 2);
      assert.match(stderr, message);
    }
  });

  it("refuses a schema that is newer than it is", async () => {
    site.sql("insert into schema_migrations (version, name) values (999, 'future')");
    const { code, stderr } = await (await startServer(site.databaseUrl)).finish();
    assert.equal(code, 1);
    assert.match(stderr, /schema \(version 999\) is newer than this program's/);
  });
});
