import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { signUp } from "../support/accounts.js";
import { BANK } from "./support/bank.js";
import { DARK_PHONE } from "./support/browser.js";
import { isSound } from "./support/faults.js";
import {
  answer,
  button,
  check,
  field,
  hasCount,
  heading,
  link,
  rows,
  sees,
  submitCredentials,
} from "./support/learner.js";
import { FIXED_PATHS, isLoaded } from "./support/pages.js";
import { useSiteInBrowser } from "./support/site.js";

const REFUSED = { expected: /401|403/ };
const LABEL = "<img src=x onerror=alert(1)> class";

describe("a private bank", () => {
  const site = useSiteInBrowser({ bank: BANK });
  let earlierGuest;
  before(async () => {
    await signUp(site, "member");
    await signUp(site, "another");
    earlierGuest = await site.guest();
    await earlierGuest.answer("widest", "BF16");
    await site.restart({ env: { ASSAY_PRIVATE_BANK: "on" } });
  });

  it("asks for a sign-in at a deep link, and then shows that page", () =>
    site.visit(REFUSED, async (page) => {
      await page.goto("/questions?set=backwards");
      await sees(page, "This bank is private");
      await sees(page, "for an invitation");
      await isSound(page);
      await submitCredentials(page, "member");
      await hasCount(rows(page, "questions"), 2);
      assert.equal(page.url(), `${site.url}/questions?set=backwards`);

      await link(page, "Assay").click();
      await button(page, "Check answer").waitFor();
      await button(page, "Sign out").click();
      await sees(page, "This bank is private");
      assert.doesNotMatch(await page.locator("main").textContent(), /widest|Numerics/);
    }));

  it("offers no guest, open sign-up or error on any page", () =>
    site.visit({ ...REFUSED, ...DARK_PHONE }, async (page) => {
      for (const path of [...FIXED_PATHS, "/q/widest", "/sets/backwards/print"]) {
        await page.goto(path);
        await page.getByRole("navigation", { name: "Site" }).waitFor({ state: "detached" });
        await link(page, "Sign in").waitFor();
        await isLoaded(page);
        const offers = /guest|start answering|Create account|Could not/;
        assert.doesNotMatch(await page.locator("body").innerText(), offers, path);
        assert.equal(await page.locator('a[href^="/sign-up"]').count(), 0, path);
      }
      await page.goto("/sign-up");
      await sees(page, "This bank is by invitation");
      await isSound(page);
    }));

  it("admits by an admin's invitation until it is revoked, and hides its secret", () =>
    site.visit(
      { as: site.admin, permissions: ["clipboard-read", "clipboard-write"] },
      async (admin) => {
        await admin.goto("/admin/users");
        await field(admin, "Label").fill(LABEL);
        await field(admin, "People").fill("3");
        await button(admin, "Make a link").click();
        await button(admin, "Copy invitation").click();
        await sees(admin, "Copied");
        const invitation = await admin.evaluate(() => navigator.clipboard.readText());
        await sees(admin, "3 sign-ups left");
        await isSound(admin);

        await site.visit({ ...REFUSED, ...DARK_PHONE }, async (page) => {
          await page.goto(invitation);
          await sees(page, "You are invited");
          assert.equal(page.url(), `${site.url}/sign-up`);
          await page.reload();
          await sees(page, "You are invited");
          await isSound(page);
          await submitCredentials(page, "invited");
          assert.equal(await answer(page, "BF16"), "Correct");
        });
        await admin.reload();
        await sees(admin, "2 sign-ups left");
        await button(admin, `Revoke: ${LABEL}`).click();
        await sees(admin, "No invitation is open");
        await site.visit(REFUSED, async (page) => {
          await page.goto(invitation);
          await sees(page, "has expired or was withdrawn");
          assert.doesNotMatch(await page.locator("main").innerText(), /You are invited|Password/);
        });
      },
    ));

  it("keeps a choice through a lost sign-in, but only for the same account", () =>
    site.visit(REFUSED, async (page) => {
      async function chooseAndLapse() {
        await page.getByLabel("BF16").waitFor();
        await page.context().clearCookies();
        await check(page, "BF16");
        await heading(page, "You were signed out").waitFor();
      }
      await page.goto("/q/widest");
      await submitCredentials(page, "member");
      await chooseAndLapse();
      assert.equal(await page.getByLabel("BF16").isVisible(), false);
      await isSound(page);
      await submitCredentials(page, "member");
      assert.equal(await answer(page), "Correct");

      await button(page, "Try again").click();
      await chooseAndLapse();
      await submitCredentials(page, "another");
      await button(page, "Check answer").waitFor();
      assert.equal(await page.getByLabel("BF16").isChecked(), false);
    }));

  it("lets an earlier guest download their history, or bring it in", () =>
    site.visit({ ...REFUSED, as: earlierGuest }, async (page) => {
      await page.goto("/history");
      await link(page, "download or delete it").click();
      const saved = page.waitForEvent("download");
      await button(page, "Download JSON").click();
      assert.equal(await (await saved).failure(), null);
      await button(page, "Delete my history…").waitFor();
      await page.goto((await site.admin.post("/admin/invitations")).path);
      await submitCredentials(page, "earlier");
      await link(page, "History").click();
      await hasCount(rows(page, "your answers"), 1);
    }));

  it("tells a reader with no JavaScript that it needs it", () =>
    site.visit({ ...REFUSED, javaScriptEnabled: false }, async (page) => {
      await page.goto("/q/widest");
      await heading(page, "This page needs JavaScript").waitFor();
    }));
});
