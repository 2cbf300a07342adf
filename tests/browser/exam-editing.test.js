import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { exam, question } from "../support/samples.js";
import { sit } from "../support/studying.js";
import { isSound } from "./support/faults.js";
import { button, field, hasValue, link, sees } from "./support/learner.js";
import { isLoaded } from "./support/pages.js";
import { useSiteInBrowser } from "./support/site.js";

const bank = {
  exams: [exam, { ...exam, id: "other", title: "Other exam" }],
  questions: [
    question("bf16"),
    question("slurm", { topics: ["sample/clusters"] }),
    question("shared", { topics: ["sample/formats", "other/formats"] }),
  ],
};

describe("an author's exams", () => {
  const site = useSiteInBrowser({ bank });
  const opened = (id) => site.admin.get(`/admin/exams/${id}`);

  it("are edited beside someone else, and lose a domain only after a warning", () =>
    site.visit({ as: site.admin, expected: /409/ }, async (page) => {
      await page.goto("/admin/exams");
      await link(page, "Sample exam").waitFor();
      await link(page, "Sample exam").click();
      await field(page, "Title").fill("Renamed exam");
      await field(page, "Domain 1").fill("Precision");
      await button(page, "Remove domain 2").click();
      await button(page, "Add a domain").click();
      await field(page, "Domain 2").fill("Réseaux & racks");

      const { source, revision } = await opened("sample");
      const domains = [...source.domains, { id: "theirs", title: "Theirs", weight: 0 }];
      await site.admin.call("PUT", "/admin/exams/sample", {
        source: { ...source, minutes: 45, domains },
        revision,
      });
      await button(page, "Save").click();
      await sees(page, "someone changed the exam first");
      await hasValue(field(page, "Minutes"), "45");

      await button(page, "Save").click();
      await sees(page, "1 question would be in no exam");
      await field(page, "What becomes of the questions of “Clusters”").selectOption({
        label: "Move them to “Réseaux & racks”",
      });
      await button(page, "Save").click();
      await sees(page, "1 question will move");
      await isSound(page);
      await button(page, "Remove and save").click();
      await link(page, "Renamed exam").waitFor();
      const saved = await site.anonymous.get("/exams/sample");
      assert.equal(saved.minutes, 45);
      assert.deepEqual(
        saved.domains.map((one) => [one.id, one.title, one.published_questions]),
        [
          ["formats", "Precision", 2],
          ["reseaux-racks", "Réseaux & racks", 1],
          ["theirs", "Theirs", 0],
        ],
      );
    }));

  it("are added, as are sets", () =>
    site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/new-exam");
      await field(page, "Title").fill("Chemistry 101");
      await field(page, "Domain 1").fill("化学");
      await page.keyboard.press("Enter");
      await link(page, "Chemistry 101").waitFor();
      assert.equal((await opened("chemistry-101")).source.domains[0].title, "化学");

      await link(page, "New set").click();
      await field(page, "Title").fill("Week 1");
      await field(page, "Question ids").fill("slurm\n\n bf16 \n");
      await button(page, "Save").click();
      await link(page, "Week 1").click();
      await hasValue(field(page, "Question ids"), "slurm\nbf16");
      await button(page, "Remove…").click();
      await isSound(page);
      await button(page, "Remove the set").click();
      await sees(page, "There are no sets yet");
    }));

  it("are exported, with a warning of what the format drops", () =>
    site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/export");
      await sees(page, "The file has 3 questions");
      await field(page, "What to export").selectOption("other");
      await field(page, "Format").selectOption("gift");
      await sees(page, "GIFT drops");
      const saved = page.waitForEvent("download");
      await button(page, "Download other.gift").click();
      const text = readFileSync(await (await saved).path(), "utf8");
      assert.deepEqual(text.match(/answers \w+/g), ["answers shared"]);
    }));

  it("are removed, and a learner's pages still open", async () => {
    const learner = await site.user("learner");
    await learner.call("PUT", "/me/plans/sample", { minutes_per_day: 9, exam_date: "2099-01-01" });
    const mock = await sit(learner, { exam: "sample" }, ["right", "right", "wrong"]);
    await site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/exams/sample");
      await button(page, "Remove…").click();
      await sees(page, "2 questions would be in no exam");
      assert.ok(await button(page, "Remove the exam").isDisabled());
      await field(page, "The questions that no other exam has").selectOption("retire");
      await sees(page, "2 questions will be retired");
      await sees(page, "1 question will stay in another");
      await isSound(page);
      await button(page, "Remove the exam").click();
      await page.waitForURL("/admin/exams");
    });
    await site.visit({ as: learner }, async (page) => {
      for (const path of ["/", "/progress", "/history", "/mocks", `/mocks/${mock.id}`]) {
        await page.goto(path);
        await isLoaded(page);
        assert.doesNotMatch(await page.locator("main").innerText(), /Could not|not found/i, path);
      }
      await sees(page, "Precision");
    });
  });
});
