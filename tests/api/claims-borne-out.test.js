import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fastLab, root, run } from "../support/programs.js";

describe("the starter bank's claims", () => {
  // The three seeds of a site would take three times as long. `scripts/bench start` uses them all.
  it("are borne out on one seed: each key holds and each wrong option fails, but for a GPU's", async () => {
    const flags = ["--backend", "cpu", "--seed-count", "1", "--lab-threads", "1"];
    const { code, stdout, stderr } = await run(fastLab, ["judge", join(root, "content"), ...flags]);
    assert.deepEqual(stdout.match(/^.*\n {2}UNEXPECTED.*/gm), null);
    assert.equal(code, 0, stderr);
    for (const untested of stdout.match(/^untested .*\n.*/gm)) {
      assert.match(untested, /\n.*(GPU|no result yet)/);
    }
    const tested = Number(stdout.match(/Tested: (\d+)\./)[1]);
    assert.ok(tested >= 120, `only ${tested} questions have a verdict`);
  });
});
