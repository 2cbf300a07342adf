import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, fastLab } from "../support/programs.js";
import { useSite } from "../support/site.js";

const NEED_A_GPU = ["two-four-real-speedup", "two-four-slower-on-small-products"];

describe("the starter bank's claims", () => {
  const env = { ASSAY_BACKEND: "cpu", ASSAY_LAB_PROGRAM: fastLab };
  const site = useSite({ starterBank: true, runner: true, env });

  it("are borne out by its labs: each key holds and each wrong option fails, but for timings", async () => {
    const isOver = ({ state }) => state !== "queued" && state !== "running";
    const allOver = async () => {
      await sleep(1000);
      return (await site.admin.list("/admin/lab-jobs")).every(isOver);
    };
    await eventually("the labs", allOver, 30 * 60);

    const learner = await site.guest();
    const labs = new Set();
    const backed = await learner.list("/questions?has_lab=true");
    const untested = new Set();
    for (const { id, version, choose, options } of backed) {
      const chosen = options.slice(0, choose).map((option) => option.id);
      const answer = await learner.post(`/questions/${id}/answers`, { version, options: chosen });
      assert.deepEqual([answer.evidence.state, answer.disputed], ["ready", false], id);
      labs.add(answer.evidence.result.lab);
      for (const { claim, correct, verdict } of answer.options.filter(({ claim }) => claim)) {
        if (verdict === "untested") untested.add(id);
        else assert.equal(verdict, correct ? "holds" : "fails", `${id}: ${claim}`);
      }
    }
    assert.equal(labs.size, 5);
    assert.ok(backed.length >= 50);
    assert.deepEqual([...untested].sort(), NEED_A_GPU);
  });
});
