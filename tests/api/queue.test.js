// The queue's rules, with the test in the runner's place.
import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { eventually } from "../support/programs.js";
import { PretendRunner, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

const lab = "loss-scaling";

describe("the queue", () => {
  const site = useSite({ env: { ASSAY_LEASE_SECONDS: "3" } });
  const runner = new PretendRunner(site);
  let nextSeed = 100;
  const askForNew = (changes = {}, learner = site.admin) =>
    learner.post("/lab-jobs", { lab, seeds: [nextSeed++], ...changes });
  const look = (job) => site.anonymous.get(`/lab-jobs/${job.id}`);
  const runnerIsWaiting = (name) =>
    eventually("a claim", () => site.sql(`select 1 from runners where name = '${name}'`));

  beforeEach(() => {
    site.sql("update lab_jobs set state = 'cancelled' where state in ('queued', 'running')");
  });

  it("merges equal jobs, however they are spelt and however many ask at once", async () => {
    const spellings = [{}, { params: { scale: 1024 }, seeds: [1, 2, 3], device: "any" }];
    const replies = await Promise.all(
      [...spellings, ...spellings].map((body) =>
        site.admin.request("POST", "/lab-jobs", { lab, ...body }),
      ),
    );
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 200, 200, 201]);
    assert.equal(new Set(replies.map(({ body }) => body.id)).size, 1);
    const other = await site.admin.request("POST", "/lab-jobs", { lab, device: "gpu" });
    assert.equal(other.status, 201);
  });

  it("refuses an unknown lab, a bad parameter or bad seeds with what is allowed", async () => {
    for (const [body, allowed] of [
      [{ lab: "absent" }, /loss-scaling/],
      [{ lab, params: { tokens: 1 } }, /1024/],
      [{ lab, params: { colour: 1 } }, /tokens/],
      [{ lab, seeds: [2 ** 32] }, /4294967295/],
      [{ lab, seeds: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, /8/],
      [{ lab, device: "tpu" }, /any, gpu/],
    ]) {
      assertProblem(
        await site.admin.request("POST", "/lab-jobs", body),
        422,
        "invalid_field",
        allowed,
      );
    }
    assert.equal(await runner.claim(), undefined);
  });

  it("gives each job to one runner", async () => {
    const jobs = await Promise.all(Array.from({ length: 6 }, () => askForNew()));
    const claims = await Promise.all(
      Array.from({ length: 12 }, (_, i) => runner.claim({ name: `racer-${i}` })),
    );
    assert.deepEqual(
      claims.flatMap((claim) => claim?.job ?? []).sort(),
      jobs.map(({ id }) => id).sort(),
    );
  });

  it("gives a runner only what it can do, and says whether one is online", async () => {
    const job = await askForNew({ device: "gpu" });
    assert.equal(await runner.claim(), undefined);
    assert.equal(await runner.claim({ backend: "cuda", labs: { [lab]: 999 } }), undefined);
    assert.equal((await look(job)).runner_online, false);
    assert.equal((await runner.claim({ backend: "cuda" })).job, job.id);
    assert.equal((await look(job)).runner_online, true);
  });

  it("wakes a waiting runner, and then a waiting learner", async () => {
    const claiming = runner.claim({ name: "patient", wait_s: 25 });
    await runnerIsWaiting("patient");
    const job = await askForNew();
    const claim = await claiming;
    const { revision } = await look(job);
    const watching = site.anonymous.get(`/lab-jobs/${job.id}?revision=${revision}`);
    await runner.send(claim, "progress", { progress: 0.5, note: "half way" });
    const { state, progress, note } = await watching;
    assert.deepEqual([state, progress, note], ["running", 0.5, "half way"]);
  });

  it("claims nothing for a runner that hung up while it waited", async () => {
    const hangUp = new AbortController();
    const body = { name: "gone", backend: "cpu", device: "d", labs: { [lab]: 1 } };
    const claiming = fetch(`${site.url}/api/v1/runner/claims`, {
      method: "POST",
      headers: { Authorization: `Bearer ${site.runner.token}` },
      body: JSON.stringify(body),
      signal: hangUp.signal,
    });
    await runnerIsWaiting("gone");
    hangUp.abort();
    await assert.rejects(claiming);
    const job = await askForNew();
    assert.deepEqual(await runner.claim().then((claim) => [claim.job, claim.attempt]), [job.id, 1]);
  });

  it("takes back a silent runner's job, and refuses all that it writes later", async () => {
    const job = await askForNew();
    const lost = await runner.claim();
    const second = await runner.claim({ wait_s: 25 });
    assert.deepEqual([second.job, second.attempt], [job.id, 2]);
    assertProblem(await runner.send(lost, "progress"), 409, "stale_attempt");
    assert.equal(await runner.succeed(second, { "fp32.final_loss": [2] }), "succeeded");
    const late = await runner.send(lost, "result", { result: runner.result(lost) });
    assertProblem(late, 409, "stale_attempt");
    assert.deepEqual((await look(job)).result.metrics["fp32.final_loss"], [2]);
  });

  it("keeps the first result when a runner sends it twice", async () => {
    const job = await askForNew();
    const claim = await runner.claim();
    await runner.succeed(claim, { "fp16.final_loss": ["inf"] });
    assert.equal(await runner.succeed(claim), "succeeded");
    assert.deepEqual((await look(job)).result.metrics["fp16.final_loss"], ["inf"]);
  });

  it("retries an infrastructure fault with back-off, up to a limit", async () => {
    const job = await askForNew();
    assert.equal(await runner.fail(await runner.claim(), "shutdown"), "queued");
    assert.equal(await runner.fail(await runner.claim(), "infrastructure"), "queued");
    for (const expected of ["queued", "queued", "queued", "failed"]) {
      assert.equal(await runner.fail(await runner.claim(), "infrastructure", "No disk."), expected);
      assert.equal(await runner.claim(), undefined);
      site.sql("update lab_jobs set run_after = now()");
    }
    const { attempts, error } = await look(job);
    assert.deepEqual([attempts, error], [6, "Gave up after 5 attempts. The last: No disk."]);
  });

  it("never retries a lab's own failure, but lets the job be asked for anew", async () => {
    const job = await askForNew();
    assert.equal(await runner.fail(await runner.claim(), "lab"), "failed");
    assert.notEqual((await askForNew({ seeds: job.seeds })).id, job.id);
  });

  it("fails a job whose result is not for it, is incomplete or claims a GPU", async () => {
    for (const [changes, cause] of [
      [{ seeds: [7] }, /seeds/],
      [{ metrics: { "fp32.final_loss": [1] } }, /is in neither metrics nor not_run/],
      [{ provenance: { backend: "cuda", device: "H100" } }, /back end is cpu/],
    ]) {
      const job = await askForNew();
      const claim = await runner.claim();
      await runner.send(claim, "result", { result: { ...runner.result(claim), ...changes } });
      const { state, error, result } = await look(job);
      assert.deepEqual([state, result], ["failed", null]);
      assert.match(error, cause);
    }
  });

  it("cancels a job only when all who asked have withdrawn, and tells its runner", async () => {
    const [first, second, stranger] = [await site.guest(), await site.guest(), await site.guest()];
    const job = await askForNew({}, first);
    await askForNew({ seeds: job.seeds }, second);
    const claim = await runner.claim();
    const path = `/lab-jobs/${job.id}/cancel`;
    assertProblem(await stranger.request("POST", path), 403, "forbidden");
    assert.equal((await first.post(path)).state, "running");
    assert.equal((await second.post(path)).state, "cancelled");
    assert.equal((await runner.send(claim, "progress")).body.state, "cancelled");
    assert.equal(await runner.succeed(claim), "cancelled");
  });

  it("takes learners in turn, and tells each their place", async () => {
    const [greedy, modest] = [await site.guest(), await site.guest()];
    const jobs = [];
    for (const learner of [greedy, greedy, greedy, modest, modest]) {
      jobs.push(await askForNew({}, learner));
    }
    const places = await Promise.all(jobs.map(async (job) => (await look(job)).jobs_ahead));
    assert.deepEqual(places, [0, 2, 4, 1, 3]);
    for (const index of [0, 3, 1, 4, 2]) assert.equal((await runner.claim()).job, jobs[index].id);
    assert.deepEqual(
      (await modest.list("/me/lab-jobs?limit=1")).map(({ id }) => id),
      [jobs[4].id, jobs[3].id],
    );
  });

  it("dates a learner's run by when they asked, though the job is older", async () => {
    const { params, seeds } = await askForNew();
    site.sql("update lab_jobs set created_at = created_at - interval '1 day'");
    const learner = await site.guest();
    await learner.post("/lab-jobs", { lab, params, seeds });
    const [run] = await learner.list("/me/lab-jobs");
    assert.ok(Date.parse(run.requested_at) - Date.parse(run.created_at) >= 23 * 3600 * 1000);
  });

  it("puts a learner ahead of unopened evidence, until that has waited half an hour", async () => {
    await site.importBank({
      questions: [question("unopened", { lab: { name: lab, params: { tokens: 8192 } } })],
    });
    const early = await askForNew();
    assert.equal((await runner.claim()).job, early.id);
    site.sql("update lab_jobs set turn_at = turn_at - interval '31 minutes'");
    const late = await askForNew();
    assert.equal((await look(late)).jobs_ahead, 1);
    assert.equal((await runner.claim()).params.tokens, 8192);
  });

  it("lets no learner cancel evidence", async () => {
    const params = { tokens: 4096 };
    const job = await site.admin.post("/lab-jobs", { lab, params });
    await site.importBank({ questions: [question("q", { lab: { name: lab, params } })] });
    assert.equal((await site.admin.post(`/lab-jobs/${job.id}/cancel`)).state, "queued");
    assert.equal((await runner.claim()).job, job.id);
  });
});
