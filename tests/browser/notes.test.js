import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { eventually } from "../support/programs.js";
import { BANK } from "./support/bank.js";
import { answer, button, field, hasValue, link, rows, sees } from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const MARKUP = '<img src=x onerror="alert(1)"> **plain**';
const note = (page) => field(page, "Private note");
const isSaved = (page) => sees(page, /^Saved$/);

describe("bookmarks, notes and reports", () => {
  const site = useSiteInBrowser({ bank: BANK });

  async function writing(options, story) {
    const learner = await site.user("learner");
    await site.visit({ as: learner, ...options }, async (page) => {
      await page.goto("/q/widest");
      await button(page, "Add a note").click();
      await story(page, learner);
    });
  }

  const serverHas = (learner, text) =>
    eventually("the note", async () => (await learner.get("/me/questions/widest")).note === text);

  it("keeps a visitor's note, as text, and bookmark through an answer and a reload", () =>
    site.visit(async (page) => {
      await page.goto("/q/widest");
      await button(page, "Add a note").click();
      await note(page).pressSequentially(MARKUP);
      await isSaved(page);
      await button(page, "Bookmark").click();
      await answer(page, "FP16");
      await hasValue(note(page), MARKUP);
      await page.reload();
      await hasValue(note(page), MARKUP);
      await button(page, "Bookmarked").waitFor();

      await page.goto("/saved");
      await rows(page, "your bookmarks and notes").getByText(MARKUP).waitFor();
      await link(page, "Practise my bookmarks").click();
      await button(page, "Start").click();
      await button(page, "Your note").waitFor();
      assert.equal(await note(page).count(), 0, "a note could give the answer away");
    }));

  it("saves the last words typed before the page is left", () =>
    writing({}, async (page, learner) => {
      await note(page).fill("Before a link");
      await link(page, "History").click();
      await serverHas(learner, "Before a link");
      await page.goBack();
      await button(page, "Your note").click();
      await note(page).fill("Before a new address");
      await page.goto("about:blank");
      await serverHas(learner, "Before a new address");
    }));

  it("says that a note is not saved while offline, and saves it afterwards from any page", () =>
    writing({ expected: /ERR_INTERNET_DISCONNECTED/ }, async (page, learner) => {
      await note(page).waitFor();
      await page.context().setOffline(true);
      await note(page).fill("In a tunnel");
      await sees(page, "Your note is not saved yet");
      await link(page, "History").click();
      await page.context().setOffline(false);
      await serverHas(learner, "In a tunnel");
    }));

  it("keeps a bookmark and a note that could not be saved through a reload", () =>
    writing({ expected: /ERR_FAILED/ }, async (page, learner) => {
      await note(page).waitFor();
      await page.route("**/me/questions/widest", (route) =>
        route.request().method() === "PATCH" ? route.abort() : route.continue(),
      );
      await button(page, "Bookmark").click();
      await note(page).fill("In a tunnel");
      await sees(page, /^Not saved$/);
      await page.reload();
      await button(page, "Bookmarked").waitFor();
      await page.unrouteAll();
      await page.goto("/history");
      await serverHas(learner, "In a tunnel");
      assert.equal((await learner.get("/me/questions/widest")).bookmarked, true);
    }));

  it("keeps what another device wrote while the note was open here, and says so", () =>
    writing({}, async (page, learner) => {
      await note(page).waitFor();
      await learner.call("PATCH", "/me/questions/widest", { note: "From the laptop" });
      await note(page).press("p");
      await sees(page, "Both texts are kept");
      await hasValue(note(page), "From the laptop\n\np");
      await note(page).pressSequentially("hone");
      await serverHas(learner, "From the laptop\n\nphone");
    }));

  it("keeps a note that is too long on the page, and says what to remove", () =>
    writing({ expected: /422/ }, async (page, learner) => {
      await note(page).fill("x".repeat(20_003));
      await sees(page, "The limit is 20,000 characters. Remove 3.");
      await sees(page, /^Not saved$/);
      await note(page).fill("Shorter");
      await isSaved(page);
      await serverHas(learner, "Shorter");
    }));

  it("shows a note to no one who uses the browser afterwards", () =>
    writing({}, async (page) => {
      await note(page).fill("Mine");
      await isSaved(page);
      await button(page, "Sign out").click();
      await link(page, "Sign in").waitFor();
      await link(page, "Questions").click();
      await link(page, "widest range").click();
      await button(page, "Add a note").click();
      assert.equal(await note(page).inputValue(), "");
    }));

  it("sends a report, and shows what became of it as text", () =>
    site.visit(async (page) => {
      const reports = rows(page, "Your reports on this question");
      await page.goto("/q/widest");
      await button(page, "Report").click();
      await field(page, "Comment (optional)").fill(MARKUP);
      await button(page, "Send report").click();
      await sees(page, "Choose a reason first.");
      await answer(page, "FP16");
      await button(page, "Report").click();
      await field(page, "What is wrong?").selectOption("The key is wrong");
      await button(page, "Send report").click();
      await reports.getByText("Waiting for an author").waitFor();

      const [report] = await site.admin.list("/admin/reports");
      assert.deepEqual([report.reason, report.comment], ["wrong_key", MARKUP]);
      const resolution = { state: "declined", response: "<b>It is right.</b>" };
      await site.admin.call("PATCH", `/admin/reports/${report.id}`, resolution);
      await page.reload();
      await button(page, "Report").click();
      for (const text of ["Declined", MARKUP, resolution.response]) {
        await reports.getByText(text).waitFor();
      }
    }));
});
