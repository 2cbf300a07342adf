import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PretendRunner, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

const lab = "loss-scaling";
const backedBy = (id, params) => question(id, { lab: { name: lab, params } });

describe("a question's evidence", () => {
  const site = useSite();
  const cpu = new PretendRunner(site, { name: "cpu" });
  const gpu = new PretendRunner(site, { name: "gpu", backend: "cuda" });
  const evidenceOf = async (id) => (await site.admin.answer(id, "right")).evidence;
  const backendOf = async (id) => (await evidenceOf(id)).result.provenance.backend;

  it("is queued on publishing, once for questions that share it, and not by a dry run", async () => {
    const bank = { questions: [backedBy("a", {}), backedBy("b", { scale: 1024 })] };
    assert.equal((await site.admin.post("/admin/imports?dry_run=true", bank)).jobs_queued, 1);
    assert.equal(await cpu.claim(), undefined);
    assert.equal((await site.importBank(bank)).jobs_queued, 1);
    const pending = await evidenceOf("a");
    assert.deepEqual([pending.state, pending.result], ["pending", null]);

    await cpu.succeed(await cpu.claim());
    const ready = await evidenceOf("a");
    assert.deepEqual([ready.state, ready.result.summary], ["ready", "Made up by cpu."]);
    assert.deepEqual(await evidenceOf("b"), ready);
  });

  it("is queued again when a first GPU arrives, and stays while that runs or fails", async () => {
    const doomed = await gpu.claim();
    assert.equal(await backendOf("a"), "cpu");
    await gpu.fail(doomed, "lab");
    assert.equal(await backendOf("a"), "cpu");
    assert.equal(await gpu.claim(), undefined, "a failed job is not queued over and over");
  });

  it("gives way to a GPU's result, but never to one for other seeds", async () => {
    await site.admin.post("/lab-jobs", { lab, seeds: [9], device: "gpu" });
    await gpu.succeed(await gpu.claim());
    assert.equal(await backendOf("a"), "cpu");
    await site.admin.post("/lab-jobs", { lab, device: "gpu" });
    await gpu.succeed(await gpu.claim());
    assert.equal(await backendOf("a"), "cuda");
  });

  it("from an older lab version is run again at start, on a CPU and then a GPU", async () => {
    site.sql("update lab_jobs set lab_version = 0; update lab_results set lab_version = 0");
    await site.restart();
    assert.equal(await backendOf("a"), "cuda");
    await gpu.claim({ labs: {} });
    await cpu.succeed(await cpu.claim());
    assert.equal(await backendOf("a"), "cpu");
    await gpu.succeed(await gpu.claim());
    assert.equal(await backendOf("a"), "cuda");
  });

  it("is there at once if a learner has already run the same job", async () => {
    await site.admin.post("/lab-jobs", { lab, params: { tokens: 2048 } });
    await gpu.succeed(await gpu.claim());
    await site.importBank({ questions: [backedBy("c", { tokens: 2048 })] });
    assert.equal((await evidenceOf("c")).state, "ready");
  });

  it("goes ahead of the rest once a learner is waiting for it", async () => {
    const steps = [21, 22, 23, 24];
    await site.importBank({ questions: steps.map((n) => backedBy(`s${n}`, { steps: n })) });
    const learner = await site.guest();
    await learner.answer("s23", "right");
    await learner.post("/lab-jobs", { lab, params: { steps: 24 } });
    const { job } = (await learner.answer("s22", "right")).evidence;
    assert.equal((await learner.get(`/lab-jobs/${job}`)).jobs_ahead, 2);
    for (const expected of [23, 24, 22, 21]) {
      const claim = await gpu.claim();
      assert.equal(claim.params.steps, expected);
      await gpu.succeed(claim);
    }
  });

  it("goes first while it is watched, and next if its question has just been read", async () => {
    const steps = [31, 32, 33, 34];
    await site.importBank({ questions: steps.map((n) => backedBy(`s${n}`, { steps: n })) });
    await evidenceOf("s32");
    const watched = await site.anonymous.get(`/lab-jobs/${(await evidenceOf("s34")).job}`);
    site.sql("update lab_jobs set watched_at = watched_at - interval '1 minute'");
    await site.anonymous.get(`/lab-jobs/${watched.id}?revision=${watched.revision}&wait_s=0`);
    await site.anonymous.get("/questions/s33");
    for (const expected of [34, 33, 32, 31]) {
      const claim = await gpu.claim();
      assert.equal(claim.params.steps, expected);
      await gpu.succeed(claim);
    }
  });

  it("of a lab that uses no device is a CPU's on any runner, and is made once", async () => {
    const onHost = (id, looks) => question(id, { lab: { name: "evaluation", params: { looks } } });
    await site.importBank({ questions: [onHost("host-a", 3), onHost("host-b", 4)] });
    for (const runner of [cpu, gpu]) {
      const claim = await runner.claim();
      const { status } = await runner.send(claim, "result", { result: cpu.result(claim) });
      assert.ok(status < 300);
    }
    await site.importBank({ questions: [onHost("host-c", 3), onHost("host-d", 4)] });
    assert.equal(await gpu.claim(), undefined);
    assert.deepEqual([await backendOf("host-c"), await backendOf("host-d")], ["cpu", "cpu"]);
  });

  it("says so when its only job failed, until an admin has it run again", async () => {
    await site.importBank({ questions: [backedBy("d", { tokens: 1024 })] });
    await cpu.fail(await cpu.claim(), "lab", "It diverged.");
    const { state, job } = await evidenceOf("d");
    assert.equal(state, "failed");
    assert.equal((await site.anonymous.get(`/lab-jobs/${job}`)).error, "It diverged.");
    await site.admin.post(`/admin/lab-jobs/${job}/retry`);
    assert.equal((await evidenceOf("d")).state, "pending");
  });
});

describe("a runner of the first release", () => {
  const site = useSite();
  const labs = { precision: 1 };
  const current = new PretendRunner(site);
  const shownVersion = async () =>
    (await site.admin.answer("q", "right")).evidence.result.lab_version;

  async function runOn(backend) {
    const old = new PretendRunner(site, { name: backend, backend });
    const claim = await old.claim({ labs });
    if (!claim) return "idle";
    const result = { ...old.result(claim), lab_version: 1 };
    return (await old.send(claim, "result", { result })).body.state;
  }

  it("still makes evidence, once, and a newer runner then betters it", async () => {
    await site.importBank({ questions: [question("q", { lab: { name: "precision" } })] });
    assert.deepEqual([await runOn("cpu"), await runOn("cpu")], ["succeeded", "idle"]);
    assert.deepEqual([await runOn("cuda"), await runOn("cuda")], ["succeeded", "idle"]);
    assert.equal(await shownVersion(), 1);
    await current.succeed(await current.claim());
    assert.ok((await shownVersion()) > 1);
  });

  it("still serves the bench, and its result does not stand in for a newer one", async () => {
    const ask = () => site.admin.post("/lab-jobs", { lab: "precision", seeds: [7] });
    const first = await ask();
    assert.equal(await runOn("cpu"), "succeeded");
    assert.equal((await site.admin.get(`/lab-jobs/${first.id}`)).result.lab_version, 1);
    assert.equal((await ask()).state, "queued");
  });

  it("leaves no job stranded that was queued before the upgrade", async () => {
    site.sql("update lab_jobs set lab_version = 1, least_version = 1 where state = 'queued'");
    await site.restart();
    assert.equal(await current.succeed(await current.claim()), "succeeded");
  });
});
