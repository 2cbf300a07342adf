// What an operator leans on: metrics, the doctor, pruning, proxies and TLS.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, utimesSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { eventually, run, start } from "../support/programs.js";
import { exam, PretendRunner, question } from "../support/samples.js";
import { hasLogged, startServer } from "../support/servers.js";
import { useSite } from "../support/site.js";

describe("metrics and the doctor", () => {
  const site = useSite({ firstStart: true }); // the doctor wants fsync on

  async function metrics() {
    const lines = (await site.admin.get("//metrics"))
      .split("\n")
      .filter((line) => /^\w/.test(line));
    return Object.fromEntries(lines.map((line) => line.split(" ")).map(([k, v]) => [k, Number(v)]));
  }

  async function doctor(env) {
    const { code, stdout } = await site.assay(["doctor", "--json"], { env });
    const faults = JSON.parse(stdout).filter(({ verdict }) => verdict === "fault");
    assert.equal(code, faults.length > 0 ? 1 : 0);
    return faults.map(({ check, fix }) => `${check}: ${fix}`).join("\n");
  }

  it("count replies by route, and never by what a path holds", async () => {
    for (const id of ["a", "b", "c"]) await site.anonymous.request("GET", `/questions/${id}`);
    const found = await metrics();
    const route = 'method="GET",route="/api/v1/questions/{id}"';
    assert.equal(found[`assay_http_requests_total{${route},status="4xx"}`], 3);
    assert.equal(found[`assay_http_request_duration_seconds_bucket{${route},le="+Inf"}`], 3);
    assert.ok(found[`assay_http_request_duration_seconds_sum{${route}}`] > 0);
    assert.equal(found['assay_pool_busy_threads{pool="database"}'], 1);
  });

  it("show a queue that no runner serves, and then the runner", async () => {
    await site.admin.post("/lab-jobs", { lab: "precision" });
    site.sql("update lab_jobs set created_at = now() - interval '1 hour'");
    const before = await metrics();
    assert.deepEqual([before['assay_jobs{state="queued"}'], before.assay_jobs_stranded], [1, 1]);
    assert.ok(before.assay_queue_oldest_seconds >= 3600);
    assert.match(await doctor(), /^runners: Start assay-runner.*$/);
    await new PretendRunner(site).claim();
    site.sql("update runners set last_seen_at = now() + interval '1 minute'");
    const after = await metrics();
    assert.deepEqual(
      [after['assay_jobs{state="running"}'], after['assay_runners{state="cpu"}']],
      [1, 1],
    );
    assert.equal(await doctor(), "");
    assert.match((await site.assay(["doctor"])).stdout, /^ok +database +PostgreSQL \d+/m);
  });

  it("tell a missing server, a missing database and a wrong token apart", async () => {
    const server = await startServer(site.databaseUrl.replace("/assay?", "/absent?"));
    const env = { ASSAY_URL: server.client.url };
    await hasLogged(server, "waiting for the database");
    assert.match(await doctor(env), /^database: Create the database/);
    assert.equal((await site.assay(["health"], { env })).code, 1);
    await server.stop();
    assert.match(await doctor(env), /^server: Start the server/);
    assert.match(await doctor({ ASSAY_TOKEN: site.runner.token }), /^token: Set ASSAY_TOKEN/);
    assert.equal((await run("assay", ["health", "--url", site.url])).code, 0);
  });

  it("find a newer schema, and a database that would lose commits", async () => {
    site.sql("alter database assay set synchronous_commit = off");
    await site.restart();
    site.sql("insert into schema_migrations values (999, 'future')");
    assert.match(await doctor(), /^database: .*synchronous_commit.*\nschema: A newer server/);
  });
});

describe("housekeeping", () => {
  const site = useSite();

  it("removes old jobs, tokens and keys, but no evidence and nothing asked for lately", async () => {
    await site.importBank({ questions: [question("q", { lab: { name: "precision" } })] });
    const ask = (seed, key) =>
      site.admin.post("/lab-jobs", { lab: "memory", seeds: [seed] }, { "Idempotency-Key": key });
    const [forgotten, wanted] = [await ask(1, "old"), await ask(2, "older")];
    const runner = new PretendRunner(site);
    for (let left = 3; left > 0; left--) await runner.succeed(await runner.claim());
    await site.admin.post("/admin/tokens", { username: "runner", label: "old" });
    const longAgo = "now() - interval '91 days'";
    site.sql(`update lab_jobs set finished_at = ${longAgo};
      update lab_job_requests set created_at = ${longAgo};
      update idempotency_keys set created_at = ${longAgo};
      update runners set last_seen_at = ${longAgo};
      update tokens set expires_at = now() where label = 'old'`);
    await ask(2, "new");
    await site.restart();
    await eventually("pruning", () => site.sql("select key from idempotency_keys") === "new");
    const left =
      "(select count(*) from runners), (select count(*) from tokens where label = 'old')";
    assert.equal(site.sql(`select ${left}`), "0|0");
    assertProblem(await site.admin.request("GET", `/lab-jobs/${forgotten.id}`), 404, "not_found");
    assert.equal((await site.admin.get(`/lab-jobs/${wanted.id}`)).state, "succeeded");
    assert.equal((await site.admin.answer("q", "right")).evidence.state, "ready");
  });

  it("leaves nothing waiting on a clock that ran two days fast", async () => {
    const ask = (seed) => site.admin.post("/lab-jobs", { lab: "memory", seeds: [seed] });
    const runner = new PretendRunner(site);
    await site.importBank({ exams: [exam], questions: [question("plain")] });
    const mock = await site.admin.post("/mocks", { exam: "sample" });
    await ask(10);
    await runner.claim();
    const waiting = [await ask(11), await ask(12)];
    const ahead = (...columns) => columns.map((name) => `${name} = ${name} + interval '2 days'`);
    site.sql(`update lab_jobs set ${ahead("created_at", "turn_at", "run_after", "lease_expires_at")};
      update runners set ${ahead("last_seen_at")};
      update mocks set ${ahead("started_at", "deadline")};
      insert into exam_difficulties values ('other', '{}', now() + interval '2 days')`);
    const latest = `select greatest((select max(lease_expires_at) from lab_jobs),
      (select max(last_seen_at) from runners), (select max(kept_till) from exam_difficulties))`;
    await eventually("the times", () => site.sql(`${latest} < now() + '1 minute'`) === "t");
    const { deadline } = await site.admin.get(`/mocks/${mock.id}`);
    assert.ok(Date.parse(deadline) <= Date.now() + exam.minutes * 60_000);
    await (await site.user("learner")).post("/lab-jobs", { lab: "memory", seeds: [13] });
    site.sql("update lab_jobs set turn_at = now() + '1 hour' where seeds = '[13]'");
    for (const { id } of waiting) assert.equal((await runner.claim()).job, id);
  });
});

describe("behind a proxy", () => {
  const site = useSite({ env: { ASSAY_RATE_LIMITS: "on" } });

  /** How many addresses the limit on guests has counted, and whether the cookie was secure. */
  async function visit(...forwardedFor) {
    site.sql("delete from rate_limits");
    let cookie;
    for (const hops of forwardedFor) {
      const headers = { "X-Forwarded-For": hops, "X-Forwarded-Proto": "https" };
      cookie = (await site.anonymous.request("POST", "/guests", {}, headers)).headers.get(
        "set-cookie",
      );
    }
    return [Number(site.sql("select count(*) from rate_limits")), cookie.includes("; Secure")];
  }

  const fromPage = async () => {
    const headers = {
      Origin: "https://assay.example.org",
      "X-Forwarded-Host": "assay.example.org",
    };
    return (await site.anonymous.request("POST", "/guests", {}, headers)).status;
  };

  it("forwarded headers count for nothing from a peer that is not listed", async () => {
    await site.restart({ env: { ASSAY_RATE_LIMITS: "on", ASSAY_TRUSTED_PROXIES: "10.0.0.0/8" } });
    assert.deepEqual([await visit("192.0.2.1", "192.0.2.2"), await fromPage()], [[1, false], 403]);
  });

  it("they name the client from a listed one, whatever the client puts before", async () => {
    const env = { ASSAY_RATE_LIMITS: "on", ASSAY_TRUSTED_PROXIES: "10.0.0.0/8, 127.0.0.1" };
    await site.restart({ env });
    assert.deepEqual([await visit("192.0.2.1", "192.0.2.2"), await fromPage()], [[2, true], 201]);
    const forged = ["192.0.2.1", "198.51.100.1, 192.0.2.1", "x, 192.0.2.1:4711, 10.1.2.3"];
    assert.deepEqual(await visit(...forged), [1, true]);
  });

  it("a runner trusts only a certificate that is signed, and for that name", async (test) => {
    const [key, cert, alive] = ["key", "cert", "alive"].map((name) => join(site.dataDir, name));
    const flags =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...flags.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
    const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (from, to) => {
      const { method, headers } = from;
      const relay = (reply) => reply.pipe(to.writeHead(reply.statusCode, reply.headers));
      from.pipe(
        request(site.url + from.url, { method, headers }, relay).on("error", () => to.end()),
      );
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    test.after(() => proxy.close());
    const runnerAt = (host, env) =>
      start("assay-runner", ["--url", `https://${host}:${proxy.address().port}`], {
        env: {
          ASSAY_TOKEN: site.runner.token,
          ASSAY_HEALTH_FILE: alive,
          NO_PROXY: "*",
          no_proxy: "*",
          ...env,
        },
      });
    const health = async () => (await run("assay-runner", ["health", "--health-file", alive])).code;

    for (const wary of [runnerAt("127.0.0.1"), runnerAt("localhost", { ASSAY_CA_FILE: cert })]) {
      await hasLogged(wary, "is not trusted, or is for another name");
      await wary.stop();
    }
    assert.deepEqual([site.sql("select count(*) from runners"), await health()], ["0", 1]);

    const { id } = await site.admin.post("/lab-jobs", {
      lab: "loss-scaling",
      params: { steps: 10 },
    });
    const runner = runnerAt("127.0.0.1", { ASSAY_CA_FILE: cert });
    await eventually("the job", async () => (await site.admin.get(`/lab-jobs/${id}`)).result);
    await runner.stop();
    assert.equal(await health(), 0);
    for (const time of [0, Date.now() / 1000 + 2 * 86400]) {
      utimesSync(alive, time, time);
      assert.equal(await health(), 1);
    }
  });
});
