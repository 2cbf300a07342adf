// An admin's controls, through the `assay` command.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { PretendRunner } from "../support/samples.js";
import { useSite } from "../support/site.js";

const lab = "loss-scaling";

describe("an admin", () => {
  const site = useSite();
  const runner = new PretendRunner(site, { name: "node/cpu" });

  async function assay(...args) {
    const { code, stdout, stderr } = await site.assay(args);
    assert.equal(code, 0, stderr);
    return args.includes("--json") ? JSON.parse(stdout) : stdout;
  }

  it("pauses a runner, which then counts as absent, and resumes it", async () => {
    await runner.claim();
    assert.match(
      await assay("runners", "pause", "node/cpu"),
      /node\/cpu +cpu +Test device +yes +yes/,
    );
    const job = await site.admin.post("/lab-jobs", { lab });
    assert.equal(job.runner_online, false);
    assert.equal(await runner.claim(), undefined);
    await assay("runners", "resume", "1");
    assert.equal((await runner.claim()).job, job.id);
    assert.equal((await assay("runners", "--json"))[0].job, job.id);
    assert.equal((await assay("jobs", "cancel", job.id, "--json")).state, "cancelled");
  });

  it("reads a failed job's log with no escape codes in it, and runs the job again", async () => {
    const job = await site.admin.post("/lab-jobs", { lab, seeds: [5] });
    const failure = { cause: "lab", reason: "Bad\u001b[2J news", log: "one\n\u009b2Jtwo\n" };
    await runner.send(await runner.claim(), "failure", failure);
    assert.deepEqual(
      (await assay("jobs", "--state", "failed", "--json")).map(({ id }) => id),
      [job.id],
    );
    assert.match(
      await assay("jobs", "show", job.id),
      /node\/cpu +lab +Bad \[2J news\none\n +2Jtwo/,
    );
    const again = await assay("jobs", "retry", job.id, "--json");
    assert.deepEqual([again.state, again.seeds], ["queued", [5]]);
  });

  it("closes a lab to guests", async () => {
    assert.match(await assay("labs", "restrict", lab, "learner"), /loss-scaling +\d+ +learner/);
    const stale = { least_role: "guest", base_least_role: "guest" };
    const reopening = await site.admin.request("PATCH", `/admin/labs/${lab}`, stale);
    assertProblem(reopening, 409, "edit_conflict");
    const ask = async (caller) => (await caller).request("POST", "/lab-jobs", { lab });
    assertProblem(await ask(site.guest()), 403, "forbidden", /Sign up/);
    assert.equal((await ask(site.user("learner"))).status, 201);
  });

  it("is told what was wrong with a command", async () => {
    for (const [args, code, message] of [
      [["runners", "stop"], 2, /the actions are list, pause/],
      [["runners", "cap", "1"], 2, /cap takes RUNNER MB/],
      [["runners", "cap", "1", "lots"], 2, /whole number of MB/],
      [["runners", "pause", "absent"], 1, /no runner is named 'absent'/],
      [["jobs", "show", "../exams"], 1, /no lab job with that id/],
      [["labs", "restrict", lab, "wizard"], 1, /one of guest, learner/],
    ]) {
      const end = await site.assay(args);
      assert.equal(end.code, code);
      assert.match(end.stderr, message);
    }
  });
});
