import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BANK, question } from "./support/bank.js";
import { DARK_PHONE } from "./support/browser.js";
import { isSound } from "./support/faults.js";
import {
  button,
  field,
  hasCount,
  hasValue,
  heading,
  link,
  region,
  rows,
  sees,
} from "./support/learner.js";
import { claimJob } from "./support/scripted-runner.js";
import { useSiteInBrowser } from "./support/site.js";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const UPLOAD = `questions:
  - id: uploaded
    stem: Which unit multiplies matrices?
    options: [{text: Tensor Core, correct: true}, Copy engine]
  - id: keyless
    stem: Which has no key?
    options: [This, That]
sets:
  - {id: both, title: Both, questions: [keyless, uploaded]}
`;

const option = (page, number) => page.getByRole("group", { name: `Option ${number}` });
const shows = (scope, text) => scope.getByText(text).first().waitFor();

describe("authoring", () => {
  const site = useSiteInBrowser({ bank: BANK });
  const stored = (id) => site.admin.get(`/admin/questions/${id}`);

  it("takes a new question from a draft, through its lab, to review and retirement", () =>
    site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/new-question");
      const preview = region(page, "Preview");
      await field(page, "Stem").fill("Why does FP16 training need loss scaling, and BF16 not?");
      await field(option(page, 1), "Text").fill("Small gradients underflow in FP16");
      await field(option(page, 2), "Text").fill("Loss scaling saves memory");
      await rows(preview, "errors").first().waitFor();
      await field(option(page, 1), "Right answer").check();
      await button(page, "Attach it").click();
      await hasValue(field(page, "Lab"), "loss-scaling");
      await field(option(page, 1), "Claim").fill("abs(bf16.final_loss - fp32.final_loss) < 0.5");
      await field(page, "Training steps").fill("11");
      await button(page, "Run the lab").click();
      await (await claimJob(site)).finish();
      await shows(preview, "Holds");
      const image = {
        name: "dot.png",
        mimeType: "image/png",
        buffer: Buffer.from(PIXEL, "base64"),
      };
      await field(page, "Add an image").setInputFiles(image);
      await preview.getByRole("img", { name: "dot", exact: true }).waitFor();
      await field(page, "Id").fill("written");
      await isSound(page);

      await button(page, "Save as draft").click();
      await shows(region(page, "Question"), "Draft");
      await shows(preview, "Small gradients underflow in FP16");
      assert.equal((await stored("written")).source.lab.params.steps, 11);
      await button(page, "Publish").click();
      await shows(region(page, "Question"), "Published");
      await button(page, "Mark reviewed").click();
      await shows(region(page, "Versions"), "Reviewed by");
      await isSound(page);
      await button(page, "Retire").click();
      await shows(region(page, "Question"), "Retired");
      await link(page.getByRole("navigation", { name: "Admin" }), "Questions").click();
      await field(page, "Status").selectOption("Retired");
      await hasCount(rows(page, "questions"), 1);
      await isSound(page);
      await field(page, "Search").fill("zebra");
      await sees(page, "No question matches");
    }));

  it("keeps both authors' work after a conflict, and regrades by the new key", async () => {
    const options = [
      { id: "first", text: "Alpha", correct: true },
      { id: "second", text: "Beta" },
    ];
    await site.importBank({ questions: [question("contested", { options, author: "The team" })] });
    const learner = await site.user("learner");
    const answer = await learner.answer("contested", "Beta");
    await site.visit({ as: await site.user("author"), expected: /409/ }, async (page) => {
      await page.goto("/q/contested");
      await link(page, "Edit").click();
      await field(option(page, 1), "Right answer").uncheck();
      await field(option(page, 2), "Right answer").check();
      await page.getByLabel("regrade past answers").check();
      await shows(region(page, "Regrade"), "Answers turned right");
      const { source } = await stored("contested");
      const theirs = { base_version: 1, source: { ...source, trap: "Their trap" } };
      await site.admin.call("PUT", "/admin/questions/contested", theirs);
      await button(page, "Publish").click();
      await shows(page.getByRole("alert"), "Their trap");
      await isSound(page);
      await button(page, "Publish").click();
      await field(page, "Compare").selectOption("Version 1");
      for (const name of ["Right answer", "Trap"]) await shows(region(page, "Versions"), name);
    });
    const { source } = await stored("contested");
    assert.deepEqual([source.trap, source.author], ["Their trap", "The team"]);
    assert.deepEqual(
      source.options.map(({ id, correct }) => [id, !!correct]),
      [
        ["first", false],
        ["second", true],
      ],
    );
    assert.equal((await learner.get(`/me/answers/${answer.id}`)).correct, true);
  });

  it("takes typed-over text for a new option unless told, and counts a regrade first", async () => {
    const options = [{ text: "Rhine", correct: true }, { text: "Elbe" }, { text: "Oder" }];
    await site.importBank({ questions: [question("rivers", { options })] });
    const learner = await site.guest();
    const answer = await learner.answer("rivers", "Elbe");
    const isRight = async () => (await learner.get(`/me/answers/${answer.id}`)).correct;
    // Between the two ticks the question has no key, and so cannot be counted.
    await site.visit({ as: site.admin, expected: /422/ }, async (page) => {
      const turnedRight = () => region(page, "Regrade").getByRole("definition").first().innerText();
      await page.goto("/admin/questions/rivers/edit");
      await field(option(page, 1), "Text").fill("Elbe");
      await field(option(page, 2), "Text").fill("Rhine");
      await page.getByLabel("regrade past answers").check();
      assert.equal(await turnedRight(), "1");
      assert.equal(await page.getByLabel("Only reworded").count(), 0);

      await field(option(page, 1), "Text").fill("Rhine");
      await field(option(page, 2), "Text").fill("Labe");
      await field(option(page, 1), "Right answer").uncheck();
      await field(option(page, 2), "Right answer").check();
      await shows(region(page, "Regrade"), "Left alone: 1 answer");
      await field(option(page, 2), "Only reworded").check();
      await shows(region(page, "Regrade"), "Publishing will do this");
      await isSound(page);
      await button(page, "Save as draft").click();
      await region(page, "Question").waitFor();
      await page.getByLabel("regrade past answers").check();
      assert.deepEqual([await turnedRight(), await isRight()], ["1", false]);
      await button(page, "Publish").click();
      await region(page, "Regrade").waitFor({ state: "detached" });
    });
    assert.equal(await isRight(), true);
  });

  it("does the same for an uploaded file", async () => {
    const bankWith = (second, key) => {
      const options = ["Rhine", second].map((text, i) => ({ text, correct: i === key }));
      return { questions: [question("streams", { options })] };
    };
    await site.importBank(bankWith("Elbe", 0));
    const learner = await site.guest();
    const answer = await learner.answer("streams", "Elbe");
    await site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/upload");
      const buffer = Buffer.from(JSON.stringify(bankWith("Labe", 1)));
      await field(page, "File").setInputFiles({ name: "new.json", mimeType: "text/json", buffer });
      await button(page, "Preview").click();
      await page.getByLabel("regrade past answers").check();
      await shows(region(page, "Regrade"), "Left alone: 1 answer");
      await field(option(page, 2), "Only reworded").check();
      await shows(region(page, "Regrade"), "Publishing will do this");
      await isSound(page);
      await button(page, "Import and publish").click();
      await heading(page, "Imported and published").waitFor();
      await shows(region(page, "Regrade"), "Past answers were regraded");
    });
    assert.equal((await learner.get(`/me/answers/${answer.id}`)).correct, true);
  });

  it("saves a question once, though replies are lost and its text changes between", () =>
    site.visit({ as: site.admin, expected: /409|ERR_FAILED/ }, async (page) => {
      let toLose = 2;
      await page.route("**/api/v1/admin/questions/*", async (route) => {
        if (route.request().method() !== "PUT" || toLose-- <= 0) return route.continue();
        await route.fetch();
        await route.abort();
      });
      await page.goto("/admin/new-question");
      await shows(region(page, "Editor"), "With no topic it is in no exam");
      await field(page, "Stem").fill("Which reply was mislaid?");
      await field(option(page, 1), "Text").fill("The first");
      await field(option(page, 2), "Text").fill("The last");
      await field(option(page, 1), "Right answer").check();
      await button(page, "Publish").click();
      await shows(page.getByRole("alert"), "may not have been saved");
      await field(page, "Stem").fill("Which reply was mislaid, then?");
      await button(page, "Publish").click();
      await shows(region(page, "Question"), "mislaid, then?");

      toLose = 1;
      await link(page, "Edit").click();
      await field(page, "Trap").fill("Saving twice");
      await button(page, "Publish").click();
      await shows(region(page, "Versions"), "Saving twice");
      const [{ id, version }, ...others] = await site.admin.list("/admin/questions?q=mislaid");
      assert.deepEqual([version, others, (await stored(id)).source.author], [3, [], "admin"]);
    }));

  it("moves an option by keyboard, and compares versions option by option", async () => {
    const options = [{ text: "Alpha", correct: true }, { text: "Beta" }, { text: "Gamma" }];
    await site.importBank({ questions: [question("ordered", { options })] });
    const [alpha, beta, gamma] = (await stored("ordered")).source.options;
    await site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/questions/ordered/edit");
      await button(option(page, 1), "Move down").focus();
      await page.keyboard.press("Enter");
      await hasValue(field(option(page, 2), "Text"), "Alpha");
      await page.keyboard.press("Enter");
      await hasValue(field(option(page, 3), "Text"), "Alpha");
      assert.equal(await option(page, 3).locator(":focus").innerText(), "Move up");
      await button(page, "Add an option").click();
      await option(page, 4).locator(":focus").fill("Delta");
      await button(option(page, 4), "Move up").click();
      await shows(region(page, "Preview"), "Delta");
      assert.equal(await page.getByText("Your choice").count(), 0);
      await isSound(page);
      await button(page, "Publish").click();
      const names = region(page, "Versions").getByRole("term");
      await names.first().waitFor();
      assert.deepEqual(await names.allInnerTexts(), ["New option 3 text", "Order of options"]);
    });
    const saved = (await stored("ordered")).source.options;
    assert.deepEqual(saved.toSpliced(2, 1), [beta, gamma, alpha]);
  });

  it("opens from the inbox, and asks before a link or Back drops unsaved work", async () => {
    await site.admin.post("/questions/widest/reports", { reason: "typo" });
    await site.visit({ as: site.admin, ...DARK_PHONE }, async (page) => {
      await page.goto("/admin/inbox");
      await link(page, "Edit the question").waitFor();
      await isSound(page);
      await link(page, "Edit the question").click();
      await field(page, "Trap").fill("Not saved");
      await sees(page, "Unsaved changes");
      await page.evaluate(() => {
        window.asked = 0;
        window.confirm = () => ++window.asked > 2;
      });
      await link(page, "Cancel").click();
      await page.evaluate(() => history.back());
      await page.waitForFunction(() => window.asked === 2);
      await hasValue(field(page, "Trap"), "Not saved");
      assert.match(page.url(), /widest\/edit$/);
      await isSound(page);
      await link(page, "Cancel").click();
      await heading(page, "Versions").waitFor();
    });
  });

  it("names the upload page's own way to replace an edited question", async () => {
    const bank = { questions: [question("overwritten")] };
    await site.importBank(bank);
    const source = question("overwritten", { trap: "Edited." });
    await site.admin.call("PUT", "/admin/questions/overwritten", { base_version: 1, source });
    await site.visit({ as: site.admin, expected: /422/ }, async (page) => {
      await page.goto("/admin/upload");
      const buffer = Buffer.from(JSON.stringify(bank));
      await field(page, "File").setInputFiles({ name: "old.json", mimeType: "text/json", buffer });
      await button(page, "Preview").click();
      await shows(rows(page, "errors"), /^'overwritten' was edited .* tick “Replace questions”/);
      assert.equal(await page.getByText("In the exam, but not in the file").count(), 0);
      await page.getByLabel("Replace questions").check();
      await button(page, "Preview").click();
      await shows(page.getByRole("list", { name: "changes" }), "Changed");
    });
  });

  it("imports a file with errors only once they are to be skipped", () =>
    site.visit({ as: site.admin, expected: /422/ }, async (page) => {
      await page.goto("/admin/upload");
      const file = { name: "mine.yaml", mimeType: "text/yaml", buffer: Buffer.from(UPLOAD) };
      await field(page, "File").setInputFiles(file);
      await field(page, "Exam").fill("brand-new");
      await button(page, "Preview").click();
      await shows(rows(page, "errors"), /Line [57]:/);
      await shows(region(page, "Import"), "1 question");
      await shows(page.getByRole("list", { name: "changes" }), "Tensor Core (right answer)");
      assert.ok(await button(page, "Import as drafts").isDisabled());
      await isSound(page);
      await field(page, "Skip the invalid ones").check();
      await button(page, "Import as drafts").click();
      await heading(page, "Imported as drafts").waitFor();
      const { status, topics } = await stored("uploaded");
      assert.equal(status, "draft");
      assert.match(topics[0], /^brand-new\//);
      const { sets } = await site.admin.get("/admin/export");
      assert.deepEqual(sets.find(({ id }) => id === "both").questions, ["uploaded"]);
    }));
});
