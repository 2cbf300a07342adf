import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { start } from "../support/programs.js";
import { labQuestion, miskeyedQuestion } from "./support/bank.js";
import {
  answer,
  button,
  field,
  hasValue,
  link,
  openEverything,
  region,
  rows,
  runLab,
  sees,
} from "./support/learner.js";
import { claimJob } from "./support/scripted-runner.js";
import { useSiteInBrowser } from "./support/site.js";

const LAB_PATIENCE = { timeout: 120_000 };

const option = (page, hasText) =>
  region(page, "Option by option").locator(".analysis").filter({ hasText });
const hasVerdict = (page, text, word, options) =>
  option(page, text).getByText(word, { exact: true }).waitFor(options);

describe("claims", () => {
  const site = useSiteInBrowser();

  it("are worded with the lab's titles, and judged seed by seed", () =>
    site.visit(async (page) => {
      const options = [
        {
          text: "Alpha",
          correct: true,
          claim: "fp32.final_loss*2 <= 3 and -fp32.lowest_loss<-1e-3",
        },
        { text: "Beta", claim: "bf16.final_loss >= 2" },
        { text: "Gamma", claim: "fp16.final_loss < 2" },
        { text: "Delta" },
      ];
      await site.importBank({ questions: [labQuestion("judged", 11, { options })] });
      await page.goto("/q/judged");
      await answer(page, "Alpha");
      await sees(
        page,
        "For “FP32”, 2 times the final loss is at most 3, and the negative of the lowest loss is " +
          "less than −0.001.",
      );
      await hasVerdict(page, "Alpha", "Untested");

      const job = await claimJob(site);
      job.result.metrics["bf16.final_loss"] = [1.5, 2.5, "nan"];
      job.result.metrics["fp16.final_loss"] = ["nan", "nan", "nan"];
      await job.finish();
      await hasVerdict(page, "Alpha", "Holds");
      await hasVerdict(page, "Beta", "Mixed");
      const beta = option(page, "Beta");
      assert.equal(await beta.getByRole("table").count(), 0);
      await beta.getByText("Numbers, and the claim as written").click();
      await beta.getByRole("row", { name: "BF16, no scaling 1.5 2.5 NaN" }).waitFor();
      await beta.getByRole("row", { name: "The claim is false true left out" }).waitFor();
      assert.match(await option(page, "Gamma").innerText(), /Untested.*Why it is untested: \S/s);
      assert.doesNotMatch(await option(page, "Delta").innerText(), /Claim/);
      assert.equal(await page.getByText("disputed").count(), 0);

      await openEverything(page);
      await beta.getByText("bf16.final_loss >= 2").waitFor();
      await region(page, "Option by option").getByText("A scripted limit.").waitFor();
    }));

  it("let the real lab dispute a wrong key, and a learner try other parameters", () =>
    site.visit(async (page) => {
      await site.importBank({ questions: [miskeyedQuestion("miskeyed", 20)] });
      await page.goto("/q/miskeyed");
      assert.equal(await answer(page, "BF16 needs loss scaling"), "Correct");
      await hasVerdict(page, "BF16 needs loss scaling", "Untested");

      const env = { ASSAY_URL: site.url, ASSAY_TOKEN: site.runner.token };
      const runner = start("assay-runner", [], { env });
      try {
        await hasVerdict(page, "BF16 needs loss scaling", "Fails", LAB_PATIENCE);
        await hasVerdict(page, "Nothing more", "Holds");
        await sees(page, "“BF16 needs loss scaling” is keyed right, but its claim fails");
        await sees(page, "“Nothing more” is keyed wrong, but its claim holds");

        await link(page, "Try other parameters").click();
        await hasValue(field(page, "Training steps"), "20");
        await runLab(page, { "Training steps": "10", Seeds: "7" });
        await link(page, "Compare with the question’s run").click(LAB_PATIENCE);
        await page.getByRole("row", { name: "Training steps 10 20" }).waitFor();
        await button(page, "B: BF16, no scaling").waitFor();
      } finally {
        await runner.stop();
      }

      await link(page, "Questions").click();
      await rows(page, "questions").filter({ hasText: "BF16" }).getByText("Disputed").waitFor();
      await link(page, "training in BF16").click();
      await button(page, "Check answer").waitFor();
      await sees(page, "This question is disputed");
      assert.doesNotMatch(await page.getByRole("main").innerText(), /keyed|claim/i);
    }));
});
