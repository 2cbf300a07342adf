// `assay replay`, which needs no server. The model's own tests are in tests/unit/core.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assay } from "../support/cli.js";

const HEADER = "learner,item,topic,correct\n";
const replay = (rows, ...flags) => assay(["replay", "-", ...flags], { input: HEADER + rows });

test("replay prints a chance for every row, and learns only from first attempts", async () => {
  const rows = "a,1,t,1\na,1,t,0\na,1,t,0\n";
  const { code, stdout, stderr } = await replay(rows, "--guess", "0.25", "--predictions");
  assert.deepEqual([code, stderr], [0, ""]);
  const [first, second, ...rest] = stdout.trimEnd().split("\n").map(Number);
  assert.equal(first.toFixed(2), "0.62");
  assert.ok(second > first);
  assert.deepEqual(rest, [second]);
});

test("replay scores first attempts, and says when a measure is undefined", async () => {
  const rows = "a,1,t,1\na,1,t,0\n";
  const chance = Number.parseFloat((await replay(rows, "--predictions")).stdout);
  const { log_loss, calibration_error, ...rest } = JSON.parse(
    (await replay(rows, "--json")).stdout,
  );
  assert.ok(Math.abs(log_loss + Math.log(chance)) < 1e-5);
  assert.ok(Math.abs(calibration_error - (1 - chance)) < 1e-5);
  assert.deepEqual(rest, { rows: 2, first_attempts: 1, auc: null });
  const { stdout } = await replay(rows);
  assert.equal(
    stdout.match(/1 of 2 rows\nAUC +undefined\nLog-loss +(.*)\n/)[1],
    log_loss.toFixed(4),
  );
});

test("replay prints nothing for a faulty log, and refuses a guess that is no chance", async () => {
  const { code, stdout, stderr } = await replay("a,1,t,1\na,2,t,yes\n", "--predictions");
  assert.deepEqual([code, stdout, stderr], [1, "", "<stdin>:3: 'correct' must be 1 or 0\n"]);
  for (const guess of ["25", "-0.1", "nan", "1/4"]) {
    const refused = await replay("", `--guess=${guess}`);
    assert.equal(refused.code, 2);
    assert.match(refused.stderr, /--guess must be a number from 0 to 1/);
  }
});
