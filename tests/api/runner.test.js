// The real assay-runner, against a real server.
import assert from "node:assert/strict";
import { join } from "node:path";
import { afterEach, describe, it } from "node:test";
import { eventually, programPath, root, start } from "../support/programs.js";
import { useSite } from "../support/site.js";

const HANGS = 902;
const AS_RELEASED = 910;

describe("assay-runner", () => {
  const site = useSite({ env: { ASSAY_LEASE_SECONDS: "3" } });
  const started = [];

  function startRunner(env = {}) {
    const runner = start("assay-runner", [], {
      env: {
        ASSAY_URL: site.url,
        ASSAY_TOKEN: site.runner.token,
        ASSAY_BACKEND: "cpu",
        ASSAY_LAB_PROGRAM: join(root, "tests/data/runner/misbehaving-lab"),
        REAL_LAB: programPath("assay-lab"),
        ...env,
      },
    });
    started.push(runner);
    return runner;
  }

  const ask = (seed, params = { steps: 10 }) =>
    site.admin.post("/lab-jobs", { lab: "loss-scaling", params, seeds: [seed] });
  const until = ({ id }, condition) =>
    eventually(`job ${id} to meet ${condition}`, async () => {
      const job = await site.anonymous.get(`/lab-jobs/${id}`);
      return condition(job) && job;
    });
  const finished = (job) => until(job, ({ finished_at }) => finished_at);
  const labPid = (runner) => Number([...runner.stderr.matchAll(/"pid":(\d+)/g)].at(-1)[1]);
  const isAlive = (pid) => {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };

  afterEach(async () => {
    await Promise.all(started.splice(0).map((runner) => runner.stop()));
    site.sql("update lab_jobs set state = 'cancelled' where state in ('queued', 'running')");
  });

  it("runs a real lab with the job's parameters, and says where", async () => {
    startRunner();
    const { state, attempts, result } = await finished(await ask(5, { steps: 10, scale: 2 ** 24 }));
    assert.deepEqual([state, attempts, result.provenance.backend], ["succeeded", 1, "cpu"]);
    assert.deepEqual(result.metrics["fp16_static.skipped_steps"], [10]);
  });

  it("fails the job of a lab that misbehaves, with the reason, and lives on", async () => {
    startRunner();
    for (const [seed, reason] of [
      [901, /killed by signal 11/],
      [903, /output is not a result/],
      [904, /exited with code 1: bad bytes \?, and token=none/],
      [905, /memory limit of 512 MB/],
      [906, /printed more than/],
      [907, /result was refused/],
    ]) {
      const { state, attempts, error } = await finished(await ask(seed));
      assert.deepEqual([state, attempts], ["failed", 1]);
      assert.match(error, reason);
    }
    assert.equal((await finished(await ask(AS_RELEASED))).state, "succeeded");
  });

  it("has a job tried again when its lab blames the device", async () => {
    startRunner();
    // The second says so as an earlier release does.
    for (const seed of [908, 911]) {
      const job = await until(await ask(seed), ({ attempts }) => attempts > 1);
      const [first] = await site.admin.list(`/admin/lab-jobs/${job.id}/attempts`);
      assert.deepEqual(
        [first.outcome, first.log],
        ["infrastructure", "the device fell off the bus\n"],
      );
    }
  });

  it("gives a lab its device, and the lower of the two caps on memory", async () => {
    startRunner({ ASSAY_RUNNER_NAME: "capped", ASSAY_DEVICE: "3", ASSAY_DEVICE_MEMORY_MB: "900" });
    assert.match((await finished(await ask(909))).error, /--device=3 --device-memory-mb=900 /);
    assert.equal((await site.assay(["runners", "cap", "capped", "500"])).code, 0);
    assert.match((await finished(await ask(909))).error, /--device-memory-mb=500 /);
  });

  it("will not share a GPU with another runner", async () => {
    for (const ASSAY_DEVICE of ["0", "1"]) {
      const runner = startRunner({ ASSAY_BACKEND: "cuda", ASSAY_DEVICE });
      await eventually("its start", () => /chose a back end/.test(runner.stderr));
    }
    const { code, stderr } = await startRunner({ ASSAY_BACKEND: "cuda" }).finish();
    assert.equal(code, 1);
    assert.match(stderr, /another runner is using the GPU/);
  });

  it("renews its lease for a slow lab, and stops it at the time limit", async () => {
    startRunner({ ASSAY_MAX_JOB_SECONDS: "6" });
    const { attempts, error } = await finished(await ask(HANGS));
    assert.deepEqual([attempts, error], [1, "The lab ran past its time limit of 6 s."]);
  });

  it("relays progress, and kills the lab of a cancelled job", async () => {
    const runner = startRunner();
    const job = await until(await ask(HANGS), ({ note }) => note === "stuck");
    assert.equal(job.progress, 0.25);
    await site.admin.post(`/lab-jobs/${job.id}/cancel`);
    await eventually("the lab to end", () => !isAlive(labPid(runner)));
  });

  it("tries again when its lab is killed, and hands the job back when it is stopped", async () => {
    const runner = startRunner();
    const job = await until(await ask(HANGS), ({ note }) => note);
    process.kill(labPid(runner), "SIGKILL");
    await until(job, ({ attempts, note }) => attempts === 2 && note);
    assert.equal((await runner.stop()).code, 0);
    assert.equal((await site.anonymous.get(`/lab-jobs/${job.id}`)).state, "queued");
  });

  it("loses its job to another runner when it is killed", async () => {
    const doomed = startRunner();
    const job = await until(await ask(HANGS), ({ note }) => note);
    await doomed.stop("SIGKILL");
    startRunner();
    assert.equal((await until(job, ({ attempts }) => attempts === 2)).state, "running");
  });

  it("waits for a server that is away, and says so", async () => {
    await site.stop();
    const runner = startRunner();
    await eventually("a warning", () => /waiting for the server/.test(runner.stderr));
    await site.start();
    assert.equal((await finished(await ask(7))).state, "succeeded");
  });

  it("stops at once on a token that is missing, or is not a runner's", async () => {
    const missing = await startRunner({ ASSAY_TOKEN: "" }).finish();
    assert.equal(missing.code, 2);
    assert.match(missing.stderr, /ASSAY_TOKEN/);
    const wrong = await startRunner({ ASSAY_TOKEN: site.admin.token }).finish();
    assert.equal(wrong.code, 1);
    assert.match(wrong.stderr, /only for: runner/);
  });
});
