// A mock exam from its start to its result.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually } from "../support/programs.js";
import { miskeyedQuestion } from "./support/bank.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { findFaults } from "./support/faults.js";
import {
  button,
  field,
  hasCount,
  hasFocus,
  heading,
  link,
  rows,
  sees,
  tabTo,
} from "./support/learner.js";
import {
  allSaved,
  choice,
  choose,
  goTo,
  isChosen,
  leaveSeconds,
  MOCK_BANK,
  startMock,
  submit,
} from "./support/mocks.js";
import { claimJob } from "./support/scripted-runner.js";
import { useSiteInBrowser } from "./support/site.js";

const tableRow = (page, name) => page.getByRole("row", { name, exact: true }).waitFor();
const optionOrder = (page) => page.locator(".choice").allInnerTexts();

describe("a mock exam", () => {
  const site = useSiteInBrowser({ bank: MOCK_BANK });

  it("is started, sat, submitted, gone over and practised by a new visitor", () =>
    site.visit(async (page) => {
      await page.goto("/mocks");
      await link(page, "Start a mock").click();
      await sees(page, "not proctored");
      await field(page, "Exam or set").selectOption("Set: Four");
      await field(page, "Time").selectOption("50% extra time");
      await button(page, "Start the mock").click();
      assert.match(await page.getByRole("timer").textContent(), /^(12:00|11:\d\d)$/);

      await choose(page, "Alpha");
      await link(page, "Next").click();
      await hasFocus(heading(page, "Question 2 of 4"));
      await choose(page, "Beta");
      await button(page, "Flag for review").click();
      await link(page, "Question 2, partly answered, flagged").waitFor();
      await goTo(page, 3);
      await choose(page, "Gamma");
      await link(page, "Review and submit").click();
      await hasCount(rows(page, "Questions to look at again"), 2);
      await button(page, "Submit the mock").click();

      await heading(page, "37.5%: not passed").waitFor();
      await tableRow(page, "Memory 2 75%");
      await tableRow(page, "Warps 2 0%");
      await tableRow(page, "Unseen 4 37.5%");
      await button(page, "Flagged (1)").click();
      await hasCount(rows(page, "Your answers"), 1);
      await sees(page, "Partial credit: 50%");
      await button(page, "Wrong (2)").click();
      await link(page, "answer to pair").click();
      await link(page, "Next wrong question").click();
      await sees(page, "The explanation of third.");
      await link(page, "Back to the result").click();
      await button(page, "Unanswered (1)").click();
      await link(page, "answer to pinned").click();
      await sees(page, "Unanswered");
      await sees(page, "About None of these.");
      await link(page, "Back to the result").click();

      const started = page.waitForResponse("**/api/v1/runs");
      await button(page, "Practise the ones I missed").click();
      const run = await (await started).json();
      assert.deepEqual(run.items.map((item) => item.question.id).sort(), [
        "pair",
        "pinned",
        "third",
      ]);
      await page.waitForURL((url) => url.pathname === `/runs/${run.id}`);
      await page.goto("/mocks");
      await sees(page, "37.5%: not passed");
    }));

  it("keeps its place, option order and strike-outs over a reload, and a pinned option last", async () => {
    const { as, path } = await startMock(site);
    await site.visit({ as }, async (page) => {
      await page.goto(path);
      await goTo(page, 4);
      await button(page, "Strike out: Gamma").click();
      await choose(page, "Beta");
      const order = await optionOrder(page);
      assert.equal(order.at(-1), "None of these");
      await page.reload();
      await isChosen(page, "Beta");
      assert.deepEqual(await optionOrder(page), order);
      await choice(page, "Gamma").getByText("(struck out)").waitFor();
      await submit(page);
      await link(page, "answer to pinned").click();
      await sees(page, "Option by option");
      const graded = await page.locator(".analysis-option").allInnerTexts();
      assert.deepEqual(
        graded,
        order.map((text) => text.split("\n")[0]),
      );
    });
  });

  it("is sat by keyboard, takes no more options than asked for, and clears an answer", async () => {
    const { as, path, saved } = await startMock(site);
    await site.visit({ as }, async (page) => {
      await page.goto(path);
      await tabTo(link(page, "Question 1, "));
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
      await hasFocus(heading(page, "Question 2 of 4"));
      for (const text of ["Alpha", "Beta", "Gamma"]) {
        await choice(page, text).locator("input").press("Space");
      }
      await sees(page, "You have already chosen two.");
      assert.equal(await choice(page, "Gamma").locator("input").isChecked(), false);
      await allSaved(page);
      assert.deepEqual((await saved())[1], ["Alpha", "Beta"]);
      await button(page, "Clear answer").press("Enter");
      await link(page, "Question 2, unanswered").waitFor();
      await allSaved(page);
      assert.deepEqual((await saved())[1], []);
    });
  });

  it("counts down by the server's clock, and times a question only while it is visible", async () => {
    const { as, mock, path } = await startMock(site);
    await site.visit({ as }, async (page) => {
      const showsTime = (time) => page.getByRole("timer").getByText(time).waitFor();
      const setHidden = (value) =>
        page.evaluate((hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }, value);
      await page.clock.install({ time: new Date("2001-01-01") });
      await page.goto(path);
      await showsTime(/^(8:00|7:\d\d)$/);
      // As after a sleep: the wall clock has moved on, and so has the server's.
      leaveSeconds(site, mock, 100);
      await page.clock.setSystemTime(new Date("2001-01-02"));
      await showsTime(/^1:\d\d$/);
      await page
        .getByRole("alert")
        .getByText(/left\./)
        .waitFor();

      await goTo(page, 3);
      await page.clock.runFor(4000);
      await setHidden(true);
      await page.clock.runFor(60_000);
      await setHidden(false);
      await choose(page, "Alpha");
      await link(page, "Question 3, answered").waitFor();
      await allSaved(page);
      const { time_ms } = (await as.get(path)).answers[2];
      assert.ok(time_ms >= 4000 && time_ms < 60_000, `${time_ms} ms`);
    });
  });

  it("shows a breakdown's evidence when it arrives", async () => {
    const sets = [{ id: "measured", title: "Measured", questions: ["lab"] }];
    await site.importBank({ questions: [miskeyedQuestion("lab", 10)], sets });
    const { as, path } = await startMock(site, { set: "measured" });
    await as.post(`${path}/submit`);
    await site.visit({ as }, async (page) => {
      await page.goto(`${path}?answer=1`);
      await sees(page, /waiting its turn|No runner is online/);
      await (await claimJob(site)).finish();
      await sees(page, "1.25 for “BF16, no scaling”");
    });
  });

  for (const [colorScheme, viewport] of [
    ["light", DESKTOP],
    ["dark", PHONE],
  ]) {
    it(`meets WCAG 2.2 AA in each state, ${colorScheme} at ${viewport.width} pixels`, async () => {
      const as = await site.guest();
      const options = { as, colorScheme, viewport, reducedMotion: "reduce", expected: /503|404/ };
      await site.visit(options, async (page) => {
        const faults = [];
        async function reached(state, text) {
          await sees(page, text);
          faults.push(...(await findFaults(page)).map((fault) => `${state}: ${fault}`));
        }
        await page.goto("/mocks/new?exam=kernels");
        await field(page, "Questions").fill("0");
        await button(page, "Start the mock").click();
        await reached("form", "Enter a whole number");
        await field(page, "Questions").fill("8");
        await button(page, "Start the mock").click();
        await reached("thin bank", "So this mock has 4 questions, not 8.");

        const { mock, path } = await startMock(site, {}, as);
        leaveSeconds(site, mock, 110);
        await page.goto(path);
        await choose(page, "Alpha");
        await allSaved(page);
        await page.route("**/answers/*", (route) => route.fulfill({ status: 503 }));
        await goTo(page, 2);
        await choose(page, "Beta");
        await button(page, "Strike out: Delta").click();
        await button(page, "Flag for review").click();
        await reached("unsaved, near the end", "Cannot save just now");
        await link(page, "Review and submit").click();
        await reached("review", "Review before you submit");
        await page.unrouteAll();
        await button(page, "Submit the mock").click();
        await reached("withheld result", "4 questions withheld");

        await link(page, "finish or discard").click();
        await link(page, "Resume Kernels").waitFor();
        await reached("list", "not passed");
        await link(page, "Resume Kernels").click();
        await button(page, "Discard this mock").click();
        await hasFocus(button(page, "Keep going"));
        await reached("discarding", "Discard this mock?");
        await button(page, "Discard").click();
        await eventually("no open mock", async () => (await as.list("/me/mocks")).length === 1);
        await link(page, "Four").click();
        await reached("result", "Partial credit");
        await link(page, "answer to pair").click();
        await reached("breakdown", "Option by option");
        assert.deepEqual(faults, []);
      });
    });
  }
});
