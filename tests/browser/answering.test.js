import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BANK, question } from "./support/bank.js";
import {
  answer,
  button,
  check,
  hasCount,
  hasFocus,
  heading,
  link,
  region,
  rows,
  sees,
  tabTo,
  verdict,
} from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

describe("answering", () => {
  const site = useSiteInBrowser({ bank: BANK });

  it("marks every option in words, with its reason", () =>
    site.visit(async (page) => {
      await page.goto("/q/widest");
      assert.equal(await answer(page, "FP16"), "Incorrect");
      const options = await region(page, "Option by option").getByRole("listitem").allInnerTexts();
      assert.deepEqual(options.map((text) => text.replace(/\s+/g, " ")).sort(), [
        "Right answer BF16 BF16 is right.",
        "Wrong answer E4M3 E4M3 is wrong.",
        "Wrong answer Your choice FP16 FP16 is wrong.",
      ]);
      assert.equal(await region(page, "Explanation").locator("strong").innerText(), "eight");
      await sees(page, "More precision is not more range.");
      await sees(page, "Author: A language model");
      assert.equal(await link(page, "A manual").getAttribute("href"), "https://example.com/manual");
    }));

  it("keeps the breakdown through a reload, and allows another try", () =>
    site.visit(async (page) => {
      await page.goto("/q/widest");
      await answer(page, "FP16");
      await page.reload();
      await heading(page, "Incorrect").waitFor();
      await button(page, "Try again").click();
      assert.equal(await answer(page, "BF16"), "Correct");
      await link(page, "History").click();
      await hasCount(rows(page, "your answers"), 2);
    }));

  it("takes choose-three by keyboard alone", () =>
    site.visit(async (page) => {
      const pick = async (option, key) => {
        await tabTo(page.getByLabel(option), key);
        await page.keyboard.press("Space");
      };
      await page.goto("/questions?domain=formats&exam=numerics");
      await tabTo(link(page, "fit in two bytes"));
      await page.keyboard.press("Enter");
      await sees(page, "0 of 3 chosen");
      await hasFocus(page.getByRole("main"));

      await pick("FP16");
      await pick("BF16");
      await page.keyboard.press("Enter");
      await page.getByRole("alert").getByText("You have chosen 2 options").waitFor();
      await pick("E4M3");
      await tabTo(button(page, "Check answer"));
      await page.keyboard.press("Enter");
      await hasFocus(heading(page, "Correct"));
      await page.keyboard.press("Tab");
      await hasFocus(link(page, "Back to the list"));
    }));

  it("records an answer once when its replies are lost", () =>
    site.visit({ expected: /ERR_CONNECTION_RESET/ }, async (page) => {
      await page.route("**/questions/*/answers", async (route) => {
        assert.equal((await route.fetch()).status(), 201);
        await route.abort("connectionreset");
      });
      await page.goto("/q/widest");
      await check(page, "BF16");
      await sees(page, "The server cannot be reached.");
      await page.unrouteAll();
      assert.equal(await answer(page), "Correct");
      await link(page, "History").click();
      await hasCount(rows(page, "your answers"), 1);
    }));

  it("says that a request hangs, and records the answer once if it is tried again", () =>
    site.visit(async (page) => {
      const word = page.getByText("The server is taking a long time to answer.");
      const hang = (path) => page.route(path, (route) => route.fetch(), { times: 1 });
      await page.goto("/q/widest");
      await page.route("**/guests", () => {}, { times: 1 });
      await check(page, "BF16");
      await button(page, "Stop waiting").click();
      await sees(page, "The server has not answered.");

      await hang("**/questions/*/answers");
      await check(page);
      await word.waitFor();
      await button(page, "Try again").click();
      await hasFocus(heading(page, "Correct"));
      await word.waitFor({ state: "detached" });
      await link(page, "History").click();
      await hasCount(rows(page, "your answers"), 1);
    }));

  it("keeps the choice while offline", () =>
    site.visit({ expected: /ERR_INTERNET_DISCONNECTED/ }, async (page) => {
      await page.goto("/q/widest");
      await page.getByLabel("BF16").check();
      await page.context().setOffline(true);
      await check(page);
      await sees(page, "You are offline.");
      await page.context().setOffline(false);
      assert.equal(await answer(page), "Correct");
    }));

  it("shows the new version of a question that was edited meanwhile, and says why", () =>
    site.visit({ expected: /409/ }, async (page) => {
      await site.importBank({ questions: [question("edited")] });
      await page.goto("/q/edited");
      await page.getByLabel("Alpha").check();
      await site.importBank({ questions: [question("edited", { stem: "A clearer stem?" })] });
      await check(page);
      await sees(page, "This question has just been edited");
      await sees(page, "A clearer stem?");
      assert.equal(await answer(page), "Correct");
    }));

  it("shows the question, not the answer, to someone who is sent the link", async () => {
    let shared;
    await site.visit(async (page) => {
      await page.goto("/q/widest");
      await answer(page, "FP16");
      shared = page.url();
    });
    await site.visit({ expected: /404/ }, async (page) => {
      await page.goto(shared);
      await button(page, "Check answer").waitFor();
      assert.equal(await verdict(page).count(), 0);
      assert.equal(await answer(page, "BF16"), "Correct");
      await page.goto(shared);
      assert.equal(await answer(page, "E4M3"), "Incorrect");
    });
  });
});
