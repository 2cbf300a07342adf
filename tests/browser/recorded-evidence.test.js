import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { question, recordedResult } from "../support/samples.js";
import { button, rows, sees } from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const aboutSpeed = question("speed", {
  topics: [],
  lab: { name: "sparsity" },
  options: [{ text: "wrong" }, { text: "right", correct: true, claim: "two_four.speedup < 1.4" }],
});

describe("recorded evidence", () => {
  const site = useSiteInBrowser();

  async function upload(page, text) {
    await page.goto("/admin/evidence");
    const file = { name: "card.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await page.getByLabel("Evidence file").setInputFiles(file);
    await button(page, "Import").click();
  }

  it("is imported, shown with its card and date, exported and withdrawn", () =>
    site.visit({ as: site.admin }, async (page) => {
      await site.importBank({ questions: [aboutSpeed] });
      const { id } = await site.admin.answer("speed", "right");
      const answered = `/q/speed?answer=${id}`;
      await page.goto(answered);
      await sees(page, "Lab: untested");

      const results = [
        await recordedResult(site, { lab: "sparsity", device: "NVIDIA H100" }),
        await recordedResult(site, { params: { steps: 11 } }),
      ];
      await upload(page, JSON.stringify({ results }));
      await sees(page, "Added 2 results");
      await sees(page, "The evidence of 1 question has changed.");
      await upload(page, JSON.stringify({ results }));
      await sees(page, "The site had 2 results already.");
      const saving = page.waitForEvent("download");
      await button(page, "Export this site’s evidence").click();
      assert.equal(JSON.parse(readFileSync(await (await saving).path())).results.length, 2);

      await page.goto(answered);
      await sees(page, "Tested by a lab");
      await sees(page, /Measured on NVIDIA H100, recorded on .*Nov.* 2025/);

      await page.goto("/admin/evidence");
      const withdrawAll = button(rows(page, "results").first(), "Withdraw the whole file");
      await page.evaluate(() => {
        const answers = [false, true];
        window.confirm = () => answers.shift();
      });
      await withdrawAll.click();
      assert.equal((await site.admin.list("/admin/evidence")).length, 2);
      await withdrawAll.click();
      await sees(page, "There is no evidence yet");
      assert.deepEqual(await site.admin.list("/admin/evidence"), []);
    }));

  it("says why a question waits when its lab requires a GPU", () =>
    site.visit({ as: site.admin }, async (page) => {
      site.sql("update lab_jobs set device = 'gpu'");
      await page.route(/\/api\/v1\/labs\b/, async (route) => {
        const json = await (await route.fetch()).json();
        for (const lab of json.items) lab.requires = ["gpu"];
        await route.fulfill({ json });
      });
      await page.goto(`/q/speed?answer=${(await site.admin.answer("speed", "right")).id}`);
      await sees(page, "No runner with a GPU is online");
      await sees(page, "This experiment needs a GPU");
    }));
});
