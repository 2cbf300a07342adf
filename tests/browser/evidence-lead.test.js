// What a question's page puts first of a result, and that its words, chart and tables agree.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { question } from "./support/bank.js";
import { DARK_PHONE } from "./support/browser.js";
import { answer, button, field, region, sees } from "./support/learner.js";
import { claimJob } from "./support/scripted-runner.js";
import { useSiteInBrowser } from "./support/site.js";

const UNDERFLOW = "With no scaling, gradients underflow.";
const OVERFLOW = "The static scale overflows.";
const LEVEL = "BF16 is level with FP32.";
const ABOUT_OVERFLOW = ["fp16_static.skipped_steps >= 150", "fp16_static.flushed_first_step > 0.5"];
const AXES = { x_label: "Step", y_label: "Value", x_scale: "linear", y_scale: "linear" };

/** Gives a scripted result findings, and charts with a spread, as the labs write them. */
function describeFully(result) {
  const line = (chart, name, label, y, spread = 0) => ({
    ...{ chart, name, label, x: [0, 1], y: [y, y] },
    ...{ low: [y, y - spread], high: [y, y + spread] },
  });
  result.metrics["fp16.final_loss"] = [8, 11, 17];
  result.metrics["fp16_static.skipped_steps"] = [150, 160, 200];
  result.findings = [
    { text: UNDERFLOW, metrics: ["fp16.final_loss", "fp16_static.flushed_first_step"] },
    { text: LEVEL, metrics: ["bf16.final_loss", "fp32.final_loss"] },
    { text: OVERFLOW, metrics: ["fp16_static.skipped_steps"] },
  ];
  result.summary = result.findings.map(({ text }) => text).join(" ");
  result.charts = [
    { id: "loss", kind: "line", title: "The loss", ...AXES, metrics: ["final_loss"] },
    { id: "skips", kind: "line", title: "The skips", ...AXES, metrics: ["skipped_steps"] },
  ];
  result.series = [
    line("loss", "fp32", "Steady", 2),
    { ...line("loss", "fp16", "Unscaled", 12), low: [12, 8], high: [12, 17] },
    { ...line("skips", "fp16", "Unscaled", 0), diverged_at: 1 },
    line("skips", "fp16_static", "Static", 170, 20),
  ];
}

const evidence = (page) => region(page, "Evidence");
const lead = (page) => evidence(page).locator(".evidence-lead p").allInnerTexts();
const chartTitles = (page) => evidence(page).locator("figcaption").allInnerTexts();
const row = (page, name) => evidence(page).getByRole("row", { name, exact: true }).waitFor();

/** How many of the first chart's pixels have about this colour, at an opacity within the range. */
async function pixels(page, variable, [least, most]) {
  await page.locator("canvas").first().waitFor();
  return page.evaluate(
    ([variable, least, most]) => {
      const canvas = document.querySelector("canvas");
      canvas.style.color = `var(${variable})`;
      const colour = getComputedStyle(canvas).color.match(/\d+/g).map(Number);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        const alike = colour.every((channel, k) => Math.abs(data[i + k] - channel) < 8);
        if (alike && data[i + 3] >= 255 * least && data[i + 3] <= 255 * most) count++;
      }
      return count;
    },
    [variable, least, most],
  );
}
const SOLID = [0.9, 1];
const BAND = [0.15, 0.2];

describe("the evidence under a question", () => {
  const site = useSiteInBrowser();
  let steps = 10;

  /** Answers a question on the current `steps`, whose key has the first claim. */
  async function ask(page, [right, wrong], lab) {
    const id = `lab-${steps}`;
    const options = [
      { text: "Beta", claim: wrong },
      { text: "Alpha", correct: true, claim: right },
    ];
    await site.importBank({
      questions: [question(id, { lab: { name: lab, params: { steps } }, options })],
    });
    await page.goto(`/q/${id}`);
    await answer(page, "Alpha");
  }

  /** Answers a new question, and then lets its result arrive. */
  async function show(page, claims, edit, { lab = "loss-scaling", backend } = {}) {
    steps++;
    await ask(page, claims, lab);
    const job = await claimJob(site, backend, {}, lab);
    assert.equal(job.claim.params.steps, steps);
    edit?.(job.result);
    await job.finish();
    await evidence(page).locator(".evidence-lead").waitFor();
    return job.result;
  }

  it("leads with the key's arm and metric, in words, in the chart, aloud and on paper", () =>
    site.visit(async (page) => {
      await show(page, ABOUT_OVERFLOW, describeFully);
      assert.deepEqual(await lead(page), [OVERFLOW]);
      assert.deepEqual(await chartTitles(page), ["The skips"]);
      const spoken = page.locator("[aria-live]");
      await spoken.getByText(`The evidence has arrived. ${OVERFLOW}`, { exact: true }).waitFor();
      await page.emulateMedia({ media: "print" });
      assert.doesNotMatch(await evidence(page).innerText(), /underflow|diverges/);
      await sees(page, OVERFLOW);
      await page.emulateMedia({ media: "screen" });

      await page.getByText("All the findings").click();
      await sees(page, UNDERFLOW);
      await page.getByText("More charts").click();
      await sees(page, "The loss");
    }));

  it("labels an axis that reaches FP32's largest value, and writes whole numbers in full", () =>
    site.visit(async (page) => {
      await page.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.drawn = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
          window.drawn.push(text);
          fillText.call(this, text, ...place);
        };
      });
      await show(page, ["fp16.final_loss > 5"], ({ metrics }) => {
        metrics["fp32.final_loss"].fill(3.4e38);
        metrics["fp16.final_loss"].fill(65504);
      });
      await page.waitForFunction(() => window.drawn.includes("65,504"));
      const drawn = await page.evaluate(() => window.drawn);
      assert.ok(new Set(drawn.filter((text) => /^1e\d+$/.test(text))).size > 2, drawn.join());
    }));

  it("fades the arms that no claim names, until asked not to", () =>
    site.visit(async (page) => {
      await show(page, ["fp16.final_loss > 5"], describeFully);
      assert.ok((await pixels(page, "--series-2", SOLID)) > 100);
      assert.equal(await pixels(page, "--series-1", SOLID), 0);
      await field(page, "Fade what this question does not ask about").uncheck();
      assert.ok((await pixels(page, "--series-1", SOLID)) > 100);
    }));

  it("puts the key's finding before a wrong option's", () =>
    site.visit(async (page) => {
      await show(page, ["bf16.final_loss < 2", "fp16.final_loss < 2"], describeFully);
      assert.deepEqual(await lead(page), [LEVEL, UNDERFLOW]);
    }));

  for (const [where, options] of Object.entries({ light: {}, "dark, on a phone": DARK_PHONE })) {
    it(`shows one mean and spread in the chart, its read-out and both tables (${where})`, () =>
      site.visit(options, async (page) => {
        await show(page, ["fp16.final_loss > 5"], describeFully);
        assert.ok((await pixels(page, "--series-2", BAND)) > 5000);
        const plot = page.getByRole("img", { name: /with the spread over the seeds/ });
        const { width } = await plot.boundingBox();
        await plot.hover({ position: { x: width - 30, y: 150 } });
        await button(page, "Unscaled 12 (8 to 17)").waitFor();
        await page.getByText("Data as a table").click();
        await row(page, "1 2 12 (8 to 17)");
        await page.getByText("Numbers for each seed").click();
        await row(page, "FP16, no scaling 12 8 11 17");

        await button(page, "Unscaled").click();
        assert.equal(await pixels(page, "--series-2", BAND), 0);
      }));
  }

  it("states and draws the metrics themselves, for a result without findings", () =>
    site.visit(async (page) => {
      await show(page, ABOUT_OVERFLOW, (result) => {
        result.metrics["fp16_static.skipped_steps"] = [150, 160, 200];
      });
      assert.deepEqual(await lead(page), [
        "Skip count, as the mean of 3 seeds: 170 (150 to 200) for “FP16, static scale”.",
      ]);
      assert.deepEqual(await chartTitles(page), ["Skip count"]);
      await sees(page, "its whisker runs from the lowest seed to the highest");
      await page.getByText("Data as a table").click();
      await row(page, "FP16, static scale 170 (150 to 200)");
      await page.getByText("More charts").click();
      await sees(page, "A curve may be one seed’s");
    }));

  it("draws a whisker only where the seeds differ", () =>
    site.visit(async (page) => {
      const ink = async (values) => {
        await show(page, ["fp16_static.skipped_steps > 0"], (result) => {
          result.metrics["fp16_static.skipped_steps"] = values;
          result.metrics["fp32.skipped_steps"] = [400, 400, 400];
        });
        return pixels(page, "--text", [0.5, 1]);
      };
      assert.ok((await ink([10, 100, 190])) > (await ink([100, 100, 100])) + 100);
    }));

  it("gives the lab's first finding and chart to a question with no claims", () =>
    site.visit(async (page) => {
      await show(page, [], describeFully);
      assert.deepEqual(await lead(page), [UNDERFLOW]);
      assert.deepEqual(await chartTitles(page), ["The loss"]);
      assert.equal(await page.getByText("Fade what").count(), 0);
    }));

  it("gives a recorded result's date in its badge, and another's in its details", () =>
    site.visit({ locale: "en-US", timezoneId: "UTC" }, async (page) => {
      const result = await show(page, ABOUT_OVERFLOW, ({ provenance }) => {
        Object.assign(provenance, { device: "NVIDIA H100", measured_at: "2026-03-04T23:30:00Z" });
      });
      const badge = evidence(page).locator(".badge");
      assert.equal(await badge.innerText(), "Measured on NVIDIA H100");
      await page.getByText("Set-up and parameters").click();
      await evidence(page).getByRole("row", { name: "date Mar 4, 2026" }).waitFor();

      await site.admin.post("/admin/evidence-imports", {
        results: [{ ...result, params: { ...result.params, steps: ++steps } }],
      });
      await ask(page, ABOUT_OVERFLOW, "loss-scaling");
      assert.equal(await badge.innerText(), "Measured on NVIDIA H100, recorded on March 4, 2026");
    }));

  it("shows a caveat beside its verdict and its figure, and lets it contradict no key", () =>
    site.visit(async (page) => {
      const slow = { device: "NVIDIA H100", sparse_library: "cuSPARSELt 0.8.0" };
      const edit = ({ provenance }) => Object.assign(provenance, slow);
      await show(page, ["two_four.speedup > 1.5"], edit, { lab: "sparsity" });
      assert.match(await page.locator(".claim").innerText(), /Fails.*speed regression/s);
      assert.match((await lead(page)).join(" "), /1\.25 for “2:4”\..*speed regression/);
      assert.equal(await page.getByText(/Contradicts the key|is disputed/).count(), 0);
    }));

  // Last, since a GPU runner would be given this CPU's job again.
  it("says that a speed needs a GPU, and offers no other chart as the answer", () =>
    site.visit(async (page) => {
      const edit = (result) => {
        for (const what of Object.keys(result.metrics).filter((key) =>
          /speedup|tflops/.test(key),
        )) {
          delete result.metrics[what];
          result.not_run.push({ what, reason: "needs a GPU" });
        }
      };
      const claims = ["two_four.speedup > 1.1", "two_four.pruned_loss > 1"];
      await show(page, claims, edit, { lab: "sparsity", backend: "cpu" });
      const [first, ...rest] = await lead(page);
      assert.match(first, /^What this question asks about needs a GPU, and has not been measured/);
      assert.deepEqual([rest, await chartTitles(page)], [[], []]);
      await page.getByText("Charts of what was measured").click();
      await sees(page, "The line chart");
    }));
});
