// Uploading sheets. Which question a row is, is tested in tests/api/import-identity.test.js.

import assert from "node:assert/strict";
import { rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { makeTempDir } from "../support/programs.js";
import { isSound } from "./support/faults.js";
import { button, field, heading, sees } from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const folder = makeTempDir();
after(() => rmSync(folder, { recursive: true }));

let saves = 0;
/** Each save is a minute after the last, since a browser tells a change by the file's time. */
function save(name, ...lines) {
  const path = join(folder, name);
  writeFileSync(path, lines.join("\n"));
  utimesSync(path, ++saves * 60, saves * 60);
  return path;
}
const saveSheet = (...rows) => save("rivers.csv", "id,Question,A,B,Correct", ...rows);
const list = (page, name) => page.getByRole("list", { name, exact: true });

describe("an upload", () => {
  const site = useSiteInBrowser();
  const stems = async () =>
    (await site.anonymous.list("/questions?exam=rivers")).map(({ stem }) => stem);

  it("asks for an exam, and for a file again once it has changed on disk", () =>
    site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/upload");
      await field(page, "File").setInputFiles(saveSheet("1,Is the Elbe a river?,Yes,No,A"));
      await button(page, "Preview").click();
      await sees(page, "1 question would be in no exam");
      assert.ok(await button(page, "Import and publish").isDisabled());

      const path = saveSheet(
        "1,Is the Elbe a lake?,Yes,No,B",
        ",Does the Rhien reach the sea?,Yes,No,A",
        "3,Is the Oder a hill?,Yes,No,B",
      );
      await field(page, "Exam").fill("Rivers");
      await button(page, "Preview").click();
      await sees(page, "rivers.csv has changed or moved since you chose it");
      await field(page, "File").setInputFiles(path);
      await button(page, "Preview").click();
      await button(page, "Import as drafts").click();
      await heading(page, "Imported as drafts").waitFor();
      await page.goto("/");
      await page.waitForLoadState("networkidle");
      assert.equal(await page.getByText("Rivers").count(), 0);

      await page.goto("/admin/upload");
      await field(page, "File").setInputFiles(path);
      await field(page, "Exam").fill("Rivers");
      await button(page, "Preview").click();
      await button(page, "Import and publish").click();
      await heading(page, "Imported and published").waitFor();
      assert.equal((await stems()).length, 3);
    }));

  it("shows old beside new and what the file lacks, and takes a guess only with a yes", () =>
    site.visit({ as: site.admin }, async (page) => {
      await page.goto("/admin/upload");
      await field(page, "File").setInputFiles(
        saveSheet("1,Is the Elbe a sea?,Yes,No,B", ",Does the Rhine reach the sea?,Yes,No,A"),
      );
      await field(page, "Exam").fill("Rivers");
      await button(page, "Preview").click();
      await list(page, "changes").locator("del", { hasText: "lake?" }).waitFor();
      await list(page, "missing questions").getByText("Does the Rhien reach").waitFor();
      assert.deepEqual(await list(page, "changes").getByRole("term").allInnerTexts(), ["Stem"]);
      await isSound(page);

      await page.getByLabel("This is an edit of").check();
      await page.getByLabel("remove the 1 question that the file lacks").check();
      await button(page, "Import and publish").click();
      await heading(page, "Imported and published").waitFor();
      assert.deepEqual(await stems(), ["Is the Elbe a sea?", "Does the Rhine reach the sea?"]);
      assert.equal((await site.admin.list("/admin/questions")).length, 3);
    }));

  async function preview(page, exam, ...rows) {
    await page.goto("/admin/upload");
    await field(page, "File").setInputFiles(saveSheet(...rows));
    await field(page, "Exam").fill(exam);
    await button(page, "Preview").click();
    await list(page, "changes").waitFor();
  }

  it("calls a key changed only until it is said to be reworded", () =>
    site.visit({ as: site.admin }, async (page) => {
      await preview(page, "Rivers", "1,Is the Elbe a sea?,Yes,Not at all,B");
      await list(page, "replaced options").getByText("Is the Elbe a sea?").waitFor();
      const signs = page.getByText(/Key changed|The key has changed/);
      assert.equal(await signs.count(), 2);
      await page.getByLabel("Only reworded").check();
      await signs.first().waitFor({ state: "detached" });

      await preview(page, "Rivers", "1,Is the Elbe a sea?,No,Yes,B");
      const terms = await list(page, "changes").getByRole("term").allInnerTexts();
      assert.deepEqual(terms, ["Right answer", "Order of options"]);
    }));

  it("does not replace a question that its preview called new", () =>
    site.visit({ as: site.admin }, async (page) => {
      await preview(page, "Lakes", "1,Is Garda a lake?,Yes,No,A");
      const other = await page.context().newPage();
      await preview(other, "Lakes", "1,Is Como a lake?,Yes,No,A");
      await button(other, "Import and publish").click();
      await heading(other, "Imported and published").waitFor();
      await button(page, "Import and publish").click();
      await sees(page, "The bank has changed since this preview");
      const [{ stem }] = await site.anonymous.list("/questions?exam=lakes");
      assert.equal(stem, "Is Como a lake?");
      await preview(page, "Lakes", "1,Is Garda a lake?,Yes,No,A");
      await list(page, "changes").locator("del", { hasText: "Como" }).waitFor();
    }));

  it("does not undo an edit of the exam that was made since the preview", () =>
    site.visit({ as: site.admin }, async (page) => {
      const domains = [{ id: "old", title: "Old", weight: 100 }];
      const exam = { id: "seas", title: "Seas", domains };
      await site.importBank({ exams: [exam] });
      await page.goto("/admin/upload");
      const sheet = "Question,A,B,Correct,Domain\nIs the Baltic salty?,Yes,No,A,New";
      await field(page, "File").setInputFiles(save("seas.csv", sheet));
      await field(page, "Exam").fill("seas");
      await button(page, "Preview").click();
      await button(page, "Import and publish").waitFor();
      await site.importBank({ exams: [{ ...exam, pass_percent: 85 }] });
      await button(page, "Import and publish").click();
      await page.getByText(/since this preview|Imported and published/).waitFor();
      assert.equal((await site.anonymous.get("/exams/seas")).pass_percent, 85);

      await button(page, "Preview").click();
      await page.getByText("since this preview").waitFor({ state: "detached" });
      await button(page, "Import and publish").click();
      await heading(page, "Imported and published").waitFor();
      const stored = await site.anonymous.get("/exams/seas");
      assert.deepEqual([stored.pass_percent, stored.domains.length], [85, 2]);
    }));

  it("under Evidence also asks for a changed file again", () =>
    site.visit({ as: site.admin, expected: /422|400/ }, async (page) => {
      await page.goto("/admin/evidence");
      await field(page, "Evidence file").setInputFiles(save("card.json", "[]"));
      await button(page, "Import").click();
      await sees(page, "The file was refused");
      save("card.json", "{ }");
      await button(page, "Import").click();
      await sees(page, "card.json has changed or moved since you chose it");
    }));
});
