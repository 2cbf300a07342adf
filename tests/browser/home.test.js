import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BANK } from "./support/bank.js";
import { answer, button, heading, link, sees } from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

describe("the home page", () => {
  const site = useSiteInBrowser({ bank: BANK });
  const offersOnly = async (page, action) => {
    await link(page, "Backwards").waitFor();
    assert.deepEqual(await page.locator("main .button.primary").allInnerTexts(), [action]);
  };

  it("has a visitor answering in two clicks, there or in the exam of their choice", () =>
    site.visit(async (page) => {
      await page.goto("/");
      await offersOnly(page, "Check answer");
      await link(page, "Numerics").click();
      await button(page, "Practise 10 questions").click();
      await heading(page, "Question 1 of 10").waitFor();
      await page.context().clearCookies();
      await page.goto("/");
      assert.equal(await answer(page, "BF16"), "Correct");
    }));

  it("gives a learner one next action: a mock, else a recent run, else the plan, which always shows", async () => {
    const as = await site.user("learner");
    await site.visit({ as }, async (page) => {
      async function homeOffers(action) {
        await page.goto("/");
        await offersOnly(page, action);
      }
      const target = () => link(page, "Continue").getAttribute("href");
      await homeOffers("Check answer");
      await as.answer("widest", "BF16");
      await homeOffers("Start today’s run");
      const run = await as.post("/runs", { exam: "numerics" });
      await homeOffers("Continue");
      assert.equal(await target(), `/runs/${run.id}`);
      await button(page, "Start today’s run").waitFor();
      const mock = await as.post("/mocks", { set: "backwards" });
      await homeOffers("Continue");
      assert.equal(await target(), `/mocks/${mock.id}`);
      await sees(page, "Practice run");
      await button(page, "Start today’s run").waitFor();

      await as.call("DELETE", `/mocks/${mock.id}`);
      site.sql(`update runs set started_at = now() - interval '8 days' where id = '${run.id}'`);
      await homeOffers("Start today’s run");
      await as.post("/me/plans/numerics/runs");
      await homeOffers("Continue today’s run");
      assert.equal(await link(page, "Continue").count(), 0);
      await button(page, "Sign out").click();
      await sees(page, "No sign-up is needed.");
    });
  });
});
