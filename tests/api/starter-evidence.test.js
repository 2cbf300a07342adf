// All the starter bank's experiments take minutes, so of a lab that has studies only the one with
// the most questions is run. ASSAY_ALL_EVIDENCE=1 runs every one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, fastLab, start } from "../support/programs.js";
import { useSite } from "../support/site.js";

const RUNS_ALL = process.env.ASSAY_ALL_EVIDENCE === "1";

const KEEP_ONE_STUDY = `
  update lab_jobs set state = 'cancelled', finished_at = now()
  where params ? 'study' and not is_optional and id not in (
    select distinct on (e.lab) e.latest_job_id
    from experiments e join questions q on q.experiment_id = e.id
    group by e.lab, e.latest_job_id order by e.lab, count(*) desc, min(q.slug))`;

describe("the starter bank's claims", () => {
  const site = useSite({ starterBank: true });

  async function runJobs() {
    const env = { ASSAY_URL: site.url, ASSAY_TOKEN: site.runner.token };
    Object.assign(env, { ASSAY_BACKEND: "cpu", ASSAY_LAB_PROGRAM: fastLab });
    const runner = start("assay-runner", [], { env });
    const allOver = async () => {
      await sleep(1000);
      const { labs } = await site.admin.get("/admin/status");
      return labs.queued + labs.running === 0;
    };
    await eventually("the labs", allOver, 30 * 60).finally(() => runner.stop());
  }

  it("are borne out by its labs: each key holds and each wrong option fails, but for timings", async () => {
    if (!RUNS_ALL) site.sql(KEEP_ONE_STUDY);
    await runJobs();
    assert.deepEqual(await site.admin.list("/admin/lab-jobs?state=failed"), []);

    const learner = await site.guest();
    const labs = await learner.list("/labs");
    const runsHere = ({ digest, requires }) => !digest && requires.length === 0;
    const unseen = new Set(labs.filter(runsHere).map(({ name }) => name));
    let tested = 0;
    for (const { id, version, choose, options } of await learner.list("/questions?has_lab=true")) {
      const chosen = options.slice(0, choose).map((option) => option.id);
      const answer = await learner.post(`/questions/${id}/answers`, { version, options: chosen });
      const lab = labs.find(({ name }) => name === answer.evidence.lab);
      if (!runsHere(lab) || (!RUNS_ALL && answer.evidence.state === "failed")) continue;
      assert.deepEqual([answer.evidence.state, answer.disputed], ["ready", false], id);
      unseen.delete(lab.name);
      const timed = lab.metrics.filter(({ needs_gpu }) => needs_gpu);
      for (const { claim, correct, verdict } of answer.options.filter(({ claim }) => claim)) {
        const needsGpu = timed.some(({ name }) => new RegExp(`\\.${name}\\b`).test(claim));
        const expected = correct ? "holds" : "fails";
        assert.equal(verdict, needsGpu ? "untested" : expected, `${id}: ${claim}`);
      }
      tested += answer.tested;
    }
    assert.deepEqual([...unseen], []);
    assert.ok(tested >= (RUNS_ALL ? 120 : 55), `only ${tested} questions have a verdict`);
  });
});
