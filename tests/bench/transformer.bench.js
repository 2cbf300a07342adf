// A training step of the `transformer` lab's model, against PyTorch's on the same model and data.
// pytorch/time_steps.py states the method.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { programPath } from "../support/programs.js";
import { median, outputOf } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

/** In nats. The two sum in different orders, and training carries the difference on. */
const LOSS_TOLERANCE = 0.0001;

const hasPyTorch = () =>
  spawnSync("python3", ["-c", "import torch; assert torch.__version__ >= (2, 5)"]).status === 0;

async function compareSteps() {
  await outputOf("cmake", ["--build", programPath(".."), "--target", "transformer-steps"]);
  const script = fileURLToPath(new URL("pytorch/time_steps.py", import.meta.url));
  Object.assign(process.env, { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" });
  const { version, rounds } = JSON.parse(
    await outputOf("python3", ["-B", script, programPath("transformer-steps")]),
  );
  const difference = Math.max(
    ...rounds.flatMap(({ c, pytorch }) =>
      c.losses.map((loss, step) => Math.abs(loss - pytorch.losses[step])),
    ),
  );
  assert.ok(difference <= LOSS_TOLERANCE, `the losses of C and PyTorch differ by ${difference}`);

  const milliseconds = (side) => 1000 * median(rounds.map((round) => round[side].seconds));
  const baseline = { name: `PyTorch ${version}`, value: milliseconds("pytorch"), unit: "ms" };
  const ratio = median(rounds.map(({ c, pytorch }) => c.seconds / pytorch.seconds));
  printHeading("A training step of the transformer, on one thread");
  printRatio("forward, backward and AdamW", milliseconds("c"), baseline, { most: 1 }, ratio);
  printFigure("the first loss", rounds[0].c.losses[0], "nats");
  printFigure("the last loss", rounds[0].c.losses.at(-1), "nats");
  printFigure("the largest difference from PyTorch's", difference, "nats", {
    most: LOSS_TOLERANCE,
  });
}

if (hasPyTorch()) {
  await compareSteps();
} else {
  console.log(`
The transformer's benchmark was left out, because python3 cannot import PyTorch 2.5 or later.
To install it and run the benchmark:

    python3 -m venv build/pytorch
    build/pytorch/bin/pip install torch numpy
    PATH=$PWD/build/pytorch/bin:$PATH scripts/bench transformer`);
}
