import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { diceLab } from "../support/samples.js";
import { labQuestion } from "./support/bank.js";
import { PHONE } from "./support/browser.js";
import { answer, button, openEverything, sees } from "./support/learner.js";
import { claimJob } from "./support/scripted-runner.js";
import { useSiteInBrowser } from "./support/site.js";

/** How many of the first chart's pixels have exactly the colour of a series in its legend. */
function pixelsOf(page, label) {
  const marker = button(page, label).locator("path").last();
  return marker.evaluate((path) => {
    const colour = getComputedStyle(path).fill.match(/\d+/g).map(Number);
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let pixels = 0;
    for (let i = 0; i < data.length; i += 4) {
      if (colour.every((channel, k) => data[i + k] === channel)) pixels++;
    }
    return pixels;
  });
}

describe("evidence", () => {
  const site = useSiteInBrowser();
  let steps = 10;

  async function answerWithJob(page, backend) {
    const id = `lab-${++steps}`;
    await site.importBank({ questions: [labQuestion(id, steps)] });
    await page.goto(`/q/${id}`);
    await answer(page, "Alpha");
    // An earlier test's CPU result may have been queued again for the GPU, ahead of this job.
    for (;;) {
      const job = await claimJob(site, backend);
      if (job.claim.params.steps === steps) return job;
      await job.finish();
    }
  }

  it("says what a plug-in needs, and then shows its transcript as text, on a phone", () =>
    site.visit({ viewport: PHONE }, async (page) => {
      const install = "Install <i>a die</i>.";
      const { lab } = await site.admin.post("/admin/labs", { description: diceLab({ install }) });
      await site.importBank({ questions: [{ ...labQuestion("rolled"), lab: { name: "dice" } }] });
      await page.goto("/q/rolled");
      await answer(page, "Alpha");
      await sees(page, "No runner has this lab");
      assert.equal(await page.getByText(install).count(), 0);
      await page.getByText("what to install").click();
      await sees(page, install);

      const job = await claimJob(site, "cpu", { digests: { dice: lab.digest } }, "dice");
      const transcript = `$ roll\n<b>4</b> ${"wide ".repeat(100)}\n${"6\n".repeat(100)}`;
      Object.assign(job.result, { transcript, charts: [], series: [] });
      await job.finish();
      await sees(page, "Run on Scripted device");
      const shown = page.locator("pre.transcript");
      assert.equal(await shown.textContent(), transcript);
      const scrolls = (box) => [
        box.scrollWidth > box.clientWidth,
        box.scrollHeight > box.clientHeight,
        document.documentElement.scrollWidth > innerWidth,
      ];
      assert.deepEqual(await shown.evaluate(scrolls), [true, true, false]);
    }));

  it("shows progress, then the result and where it ran", () =>
    site.visit(async (page) => {
      const job = await answerWithJob(page);
      await job.report(0.4, "seed 2 of 3");
      await sees(page, "40% · seed 2 of 3");
      await job.finish();
      await sees(page, "Measured on Scripted device");
      await sees(page, "A scripted summary.");
      await page.locator("[aria-live]").getByText("The evidence has arrived").waitFor();

      await openEverything(page);
      await page.getByRole("row", { name: "FP16, no scaling ∞ ∞ ∞" }).first().waitFor();
      await page.getByRole("row", { name: `Training steps ${steps}` }).waitFor();
      await page.getByRole("row", { name: "Lost NaN" }).waitFor();
      for (const text of [
        "A scripted set-up.",
        "A scripted limit.",
        "Not run (out of time): the “sweep” chart.",
      ]) {
        await sees(page, text);
      }
    }));

  it("names what was not run in the lab's words, once for each reason", () =>
    site.visit(async (page) => {
      const job = await answerWithJob(page);
      const skipped = (key) => key.endsWith(".skipped_steps") || key === "bf16.lowest_loss";
      for (const what of Object.keys(job.result.metrics).filter(skipped)) {
        delete job.result.metrics[what];
        job.result.not_run.push({ what, reason: "too old a card" });
      }
      await job.finish();
      await sees(page, "Not run (too old a card): Lowest loss of BF16, no scaling; Skip count.");
    }));

  it("calls a result from a CPU emulated", () =>
    site.visit(async (page) => {
      const job = await answerWithJob(page, "cpu");
      await job.finish();
      await sees(page, "Emulated on Scripted device");
      assert.equal(await page.getByText("Measured on").count(), 0);
    }));

  it("gives the reason for a failure, also after a reload", () =>
    site.visit(async (page) => {
      const job = await answerWithJob(page);
      await job.fail("The lab ran out of memory.");
      await sees(page, "The lab ran out of memory.");
      await page.reload();
      await sees(page, "The lab ran out of memory.");
    }));

  it("still arrives after the connection drops", () =>
    site.visit({ expected: /ERR_CONNECTION_RESET/ }, async (page) => {
      let down = true;
      await page.route("**/lab-jobs/*", (route) =>
        down ? route.abort("connectionreset") : route.continue(),
      );
      const job = await answerWithJob(page);
      await sees(page, "Trying again");
      await job.finish();
      down = false;
      await sees(page, "A scripted summary.");
    }));

  it("keeps equal curves visible, in either theme and at any width", () =>
    site.visit(async (page) => {
      await (await answerWithJob(page)).finish();
      await page.locator("canvas").waitFor();
      const allVisible = async () => {
        for (const label of ["Steady", "Its twin", "Unstable"]) {
          assert.ok((await pixelsOf(page, label)) > 50, `${label} is hidden`);
        }
      };
      await allVisible();
      await button(page, "Use the dark theme").click();
      await allVisible();
      await page.setViewportSize(PHONE);
      await page.waitForFunction(() => document.querySelector("canvas").width < window.innerWidth);
      await allVisible();

      await button(page, "Unstable").click();
      assert.equal(await pixelsOf(page, "Unstable"), 0);
    }));
});
