import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BANK, question } from "./support/bank.js";
import {
  answer,
  button,
  check,
  field,
  hasCount,
  hasFocus,
  heading,
  link,
  rows,
  sees,
  tabTo,
} from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const LETTERS = ["Alpha", "Beta", "Gamma", "Delta", "Epsilon", "Zeta", "None of the above"];
const shuffled = (id) =>
  question(id, {
    tags: ["shuffled"],
    options: LETTERS.map((text) => ({ text, correct: text === "Alpha" })),
  });

const EXTRAS = {
  sets: [{ id: "mixed", title: "Mixed", questions: ["drill-1", "widest", "drill-2"] }],
  questions: ["first", "second", "third"].map(shuffled),
};

const choices = (page) => page.locator(".choice .rich").allInnerTexts();
const isAt = (page, position) => heading(page, `Question ${position}`).waitFor();

describe("practice", () => {
  const site = useSiteInBrowser({
    bank: {
      ...BANK,
      sets: [...BANK.sets, ...EXTRAS.sets],
      questions: [...BANK.questions, ...EXTRAS.questions],
    },
  });

  /** Runs `story(page, learner, run)` on the page of a new learner's new run. */
  async function inRun(plan, story, options = {}) {
    const learner = await site.user("learner");
    const run = await learner.post("/runs", plan);
    await site.visit({ as: learner, ...options }, async (page) => {
      await page.goto(`/runs/${run.id}`);
      await isAt(page, `1 of ${run.length}`);
      await story(page, learner, run);
    });
  }

  it("takes a visitor from a set to its summary and a retry, by keyboard alone", () =>
    site.visit(async (page) => {
      async function press(target, key = "Enter") {
        await tabTo(target);
        await page.keyboard.press(key);
      }
      async function reply(position, option, verdict, onward) {
        await hasFocus(heading(page, `Question ${position} of 2`));
        await tabTo(page.getByRole("radio").first());
        const radio = page.getByLabel(option);
        await page.keyboard.press("Space");
        if (!(await radio.isChecked())) await page.keyboard.press("ArrowDown");
        await press(button(page, "Sure"), "Space");
        await press(button(page, "Check answer"));
        await hasFocus(heading(page, verdict));
        await press(link(page, onward));
      }
      await page.goto("/");
      await press(link(page, "Backwards"));
      await sees(page, /^2 questions$/);
      await press(button(page, "Practise this set"));
      await reply(1, "Beta", "Incorrect", "Next question");
      await reply(2, "Alpha", "Correct", "See the summary");
      await hasFocus(heading(page, "Run summary"));
      await page.getByRole("row", { name: "Drills 1 of 2 50%" }).waitFor();
      await sees(page, "You were sure of 1 wrong answer");
      await press(button(page, "Retry the ones I missed"));
      await hasFocus(heading(page, "Question 1 of 1"));
      await sees(page, "drill-3?");
    }));

  it("counts what each filter leaves, and starts with the one just typed", async () => {
    const learner = await site.guest();
    await learner.answer("widest", "FP16");
    await site.visit({ as: learner, expected: /409/ }, async (page) => {
      await page.goto("/exams/numerics");
      await link(page, "Practise Number formats").click();
      await field(page, "Unseen (1)").check();
      await field(page, "Missed (1)").check();
      assert.equal(await field(page, "Unseen (1)").isChecked(), false);
      await field(page, "Has a lab (0)").check();
      await sees(page, "No question matches");
      await button(page, "Start").click();
      await sees(page, "There was nothing to practise");

      await page.goto("/questions?exam=numerics");
      await link(page, "Practise these").click();
      await field(page, "Length").selectOption("5 questions");
      await sees(page, "5 questions out of 32");
      await field(page, "Search").fill("widest");
      await page.keyboard.press("Enter");
      await isAt(page, "1 of 1");
      await sees(page, "widest range");
    });
  });

  it("keeps the run's order of options in the breakdown, with a pinned one in place", () =>
    inRun({ tag: "shuffled" }, async (page, _, run) => {
      const orders = [];
      for (const item of run.items) {
        await isAt(page, `${item.position} of 3`);
        const shown = await choices(page);
        assert.equal(shown.at(-1), "None of the above");
        await answer(page, "Alpha");
        assert.deepEqual(await page.locator(".analysis-option").allInnerTexts(), shown);
        orders.push(shown);
        await link(page, /Next question|See the summary/).click();
      }
      assert.notDeepEqual(orders, [LETTERS, LETTERS, LETTERS]);
    }));

  it("keeps struck-out options through a skip, and never has one both struck out and chosen", () =>
    inRun({ set: "backwards" }, async (page) => {
      const strike = (pressed) => page.getByRole("button", { name: "Strike out: Beta", pressed });
      await page.getByLabel("Beta").check();
      await strike(false).click();
      await page.getByText("Struck out: Beta").waitFor();
      await link(page, "Skip").click();
      await isAt(page, "2 of 2");
      await strike(false).waitFor();
      await link(page, /^Back$/).click();
      await strike(true).waitFor();
      assert.equal(await page.getByLabel("Beta (struck out)").isChecked(), false);
      await page.getByLabel("Beta").check();
      await strike(false).waitFor();
    }));

  it("comes round to a skipped question, and can be ended early", () =>
    inRun({ set: "mixed" }, async (page) => {
      await link(page, "Skip").click();
      await button(page, "Strike out: FP16").waitFor();
      await button(page, "Guessing").click();
      await answer(page, "BF16");
      await link(page, "Next question").click();
      await answer(page, "Beta");
      await link(page, "Next question").click();
      await isAt(page, "1 of 3");
      await button(page, "End run").click();
      await button(page, "End and see the summary").click();
      await page.getByRole("row", { name: "Number formats 1 of 1 100%" }).waitFor();
      await page.getByRole("row", { name: "Drills 0 of 1 0%" }).waitFor();
      await rows(page, "the run's questions").first().getByText("Unanswered").waitFor();
      await link(page, "History").click();
      await rows(page, "your answers").nth(1).getByText("Guessing").waitFor();
      await link(page, /^Practice$/).click();
      await rows(page, "recent runs").getByText("1 of 2 correct").waitFor();
    }));

  it("resumes on another device, and keeps the first of two answers", () =>
    inRun(
      { set: "mixed" },
      async (page, learner) => {
        await answer(page, "Alpha");
        await link(page, "Next question").click();
        await isAt(page, "2 of 3");
        const order = await choices(page);
        await site.visit({ as: learner }, async (other) => {
          await other.goto("/");
          await sees(other, "1 of 3 answered");
          await heading(other, "Mixed").waitFor();
          await link(other, "Continue").click();
          await isAt(other, "2 of 3");
          assert.deepEqual(await choices(other), order);
          await answer(other, "BF16");
        });
        assert.equal(await answer(page, "FP16"), "Correct");
        await sees(page, "You had already answered this question");
      },
      { expected: /409/ },
    ));

  it("says that a run was ended on another device, and leaves its summary alone", () =>
    inRun(
      { set: "mixed" },
      async (page, learner, run) => {
        await isAt(page, "1 of 3");
        await learner.post(`/runs/${run.id}/finish`);
        await check(page, "Alpha");
        await sees(page, "This run was ended on another tab or device");
        await heading(page, "Run summary").waitFor();
        assert.equal((await learner.get(`/runs/${run.id}`)).answered, 0);
      },
      { expected: /409/ },
    ));

  it("shows the new version of an edited question, and says when its key was corrected", async () => {
    const edited = (fields) => ({ questions: [question("edited", { tags: ["edit"], ...fields })] });
    await site.importBank(edited());
    await inRun(
      { tag: "edit" },
      async (page) => {
        await site.importBank(edited({ stem: "A clearer stem?" }));
        await check(page, "Beta");
        await sees(page, "This question has just been edited");
        await sees(page, "A clearer stem?");
        assert.equal(await answer(page), "Incorrect");

        const options = [{ text: "Alpha" }, { text: "Beta", correct: true }];
        await site.importBank(edited({ stem: "A clearer stem?", options }));
        await site.admin.post("/admin/regrades");
        await page.reload();
        await sees(page, "The key was corrected");
        await heading(page, "Correct").waitFor();
      },
      { expected: /409/ },
    );
  });

  it("points to the open mock wherever that hides a question", () =>
    inRun(
      { set: "mixed" },
      async (page, learner) => {
        const pointsToMocks = () => link(page, "Go to your mock exams").waitFor();
        await learner.answer("drill-1", "Alpha");
        const mock = await learner.post("/mocks", { set: "backwards", untimed: true });
        await check(page, "Alpha");
        await pointsToMocks();
        await link(page, "Next question").click();
        await isAt(page, "2 of 3");

        await page.goto("/q/drill-3");
        await check(page, "Alpha");
        await pointsToMocks();
        await link(page, "History").click();
        await link(page, "drill-1?").click();
        await pointsToMocks();
        await link(page, "Assay").click();
        await page.locator(`a[href="/mocks/${mock.id}"]`).waitFor();

        const options = [mock.questions[0].options[0].id];
        await learner.call("PUT", `/mocks/${mock.id}/answers/1`, { options });
        await learner.post(`/mocks/${mock.id}/submit`);
        await link(page, "History").click();
        await hasCount(rows(page, "your answers").filter({ hasText: "Mock exam" }), 1);
      },
      { expected: /409/ },
    ));

  it("opens for no one else", async () => {
    const run = await (await site.guest()).post("/runs");
    await site.visit({ as: await site.guest(), expected: /404/ }, async (page) => {
      await page.goto(`/runs/${run.id}`);
      await heading(page, "There is no such run").waitFor();
    });
  });
});
