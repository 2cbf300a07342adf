import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { eventually, fastLab } from "../support/programs.js";
import { PretendRunner, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

const verdicts = (answer) => answer.options.map(({ verdict }) => verdict);

describe("a question keyed 'BF16 needs loss scaling'", () => {
  const site = useSite({ runner: true, env: { ASSAY_LAB_PROGRAM: fastLab } });
  const keyedAs = (key) => ({
    id: "bf16",
    stem: "Does BF16 training need loss scaling?",
    lab: { name: "loss-scaling", params: { steps: 40 } },
    options: [
      { text: "yes", correct: key === "yes", claim: "bf16.final_loss > fp32.final_loss + 0.1" },
      { text: "no", correct: key === "no", claim: "abs(bf16.final_loss - fp32.final_loss) < 0.1" },
      { text: "only on Tuesdays" },
    ],
  });
  const isDisputed = async () => (await site.anonymous.get("/questions/bf16")).disputed;

  it("is caught by the real lab", async () => {
    await site.importBank({ questions: [keyedAs("yes")] });
    await eventually("the dispute", isDisputed, 180);
    const answer = await site.admin.answer("bf16", "yes");
    assert.deepEqual([answer.disputed, ...verdicts(answer)], [true, "fails", "holds", null]);
    assert.deepEqual(answer.options[0].measured, {
      metrics: {
        "bf16.final_loss": answer.evidence.result.metrics["bf16.final_loss"],
        "fp32.final_loss": answer.evidence.result.metrics["fp32.final_loss"],
      },
      by_seed: [false, false, false],
      untested_because: null,
      caveat: null,
    });
    const [dispute] = await site.admin.list("/admin/disputes");
    assert.deepEqual([dispute.question, ...verdicts(dispute)], ["bf16", "fails", "holds"]);
    assert.match((await site.assay(["labs", "disputes"])).stdout, /^bf16 +1 +loss-scaling/m);
  });

  it("is cleared by fixing the key, and disputed at once if it is broken again", async () => {
    await site.importBank({ questions: [keyedAs("no")] });
    assert.equal(await isDisputed(), false);
    assert.deepEqual(await site.admin.list("/admin/disputes"), []);
    await site.importBank({ questions: [keyedAs("yes")] });
    assert.equal(await isDisputed(), true);
  });
});

describe("a claim", () => {
  const site = useSite();
  const claiming = (claim) =>
    question("q", {
      lab: { name: "loss-scaling" },
      options: [{ text: "right", correct: true, claim }, { text: "wrong" }],
    });

  it("that is malformed, or names an unknown metric, stops the import", async () => {
    for (const [claim, cause] of [
      ["fp16.final_loss >", /expected a number/],
      ["fp16.speed > 1", /no metric 'fp16.speed'.*final_loss/],
    ]) {
      const reply = await site.admin.request("POST", "/admin/imports", {
        questions: [claiming(claim)],
      });
      assertProblem(reply, 422, "invalid_bank", cause);
    }
  });

  it("disputes nothing while untested or mixed, and follows the best result", async () => {
    const look = async () => {
      const answer = await site.admin.answer("q", "right");
      assert.equal((await site.anonymous.get("/questions/q")).disputed, answer.disputed);
      return [answer.options[0].verdict, answer.disputed];
    };
    await site.importBank({ questions: [claiming("fp16.final_loss > 2")] });
    assert.deepEqual(await look(), ["untested", false]);
    const cpu = new PretendRunner(site, { name: "cpu" });
    await cpu.succeed(await cpu.claim(), { "fp16.final_loss": [1, "nan", 1] });
    assert.deepEqual(await look(), ["fails", true]);
    const gpu = new PretendRunner(site, { name: "gpu", backend: "cuda" });
    await gpu.succeed(await gpu.claim(), { "fp16.final_loss": [1, "inf", 1] });
    assert.deepEqual(await look(), ["mixed", false]);
  });
});
