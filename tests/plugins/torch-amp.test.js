import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { promisify } from "node:util";
import { makeTempDir } from "../support/programs.js";
import {
  assertKeysConfirmed,
  labsDir,
  lastMessage,
  noTorch,
  runLab,
  studiesOf,
} from "./support.js";

const RUN_JOBS = `
import json, sys, main
print(json.dumps([job | main.run_job(**job) for job in json.loads(sys.argv[1])]))`;

/** In one process, since importing PyTorch takes longer than most studies do. */
async function runTogether(jobs) {
  const cwd = join(labsDir, "torch-amp");
  const env = { ...process.env, PATH: `${cwd}/venv/bin:${process.env.PATH}`, OMP_NUM_THREADS: "1" };
  const args = ["-B", "-c", RUN_JOBS, JSON.stringify(jobs)];
  const { stdout } = await promisify(execFile)("python3", args, { cwd, env });
  return JSON.parse(stdout.trim().split("\n").at(-1));
}

describe("the lab torch-amp", { concurrency: 2 }, () => {
  it("says what to install when there is no PyTorch", (t) => {
    const bare = makeTempDir();
    t.after(() => rmSync(bare, { recursive: true }));
    copyFileSync(join(labsDir, "torch-amp/run"), join(bare, "run"));
    const { failure, retry } = lastMessage(bare, {}, { env: { PATH: bare } });
    assert.match(failure, /PyTorch.*pip install torch/);
    assert.equal(retry, false);
  });

  const gap = ({ metrics }, arm) => metrics[`${arm}.final_loss`][0] - metrics["fp32.final_loss"][0];

  it("shows FP16 fail with no scaler, as loss-scaling does", { skip: noTorch }, async () => {
    const result = await runLab("torch-amp", { steps: 60 }, "1");
    assert.ok(result.metrics["fp16.flushed_first_step"][0] > 0.9);
    assert.ok(gap(result, "fp16") > 1, result.summary);
    for (const arm of ["fp16_scaled", "bf16"]) assert.ok(Math.abs(gap(result, arm)) < 0.05, arm);
    assert.match(result.provenance.pytorch, /^\d+\.\d+/);
    const curve = result.series.find(({ name }) => name === "fp16");
    assert.equal(curve.y.at(-1), result.metrics["fp16.final_loss"][0]);
  });

  describe("in its other jobs", { skip: noTorch }, () => {
    const jobs = [
      { params: { study: "underflow", micro_batches: 1, steps: 60 }, seeds: [1] },
      ...studiesOf("torch-amp").map((study) => ({ params: { study }, seeds: [1, 2, 3] })),
    ];
    let results;
    before(async () => {
      results = await runTogether(jobs);
    });

    it("shows no such failure when gradients are large", () => {
      assert.ok(results[0].metrics["fp16.flushed_first_step"][0] < 0.01);
      assert.ok(Math.abs(gap(results[0], "fp16")) < 0.05, results[0].summary);
    });

    it("gives no error of an update that an exception prevented", () => {
      const { metrics, not_run } = results.find(({ params }) => params.study === "accumulation");
      assert.deepEqual(metrics["unscale_each.errors"], [1, 1, 1]);
      assert.equal(metrics["unscale_each.update_error"], undefined);
      assert.ok(not_run.some(({ what }) => what === "unscale_each.update_error"));
    });

    it("confirms the keys of the questions that name it", () => {
      for (const result of results.slice(1)) assertKeysConfirmed({ lab: "torch-amp", ...result });
    });
  });
});
