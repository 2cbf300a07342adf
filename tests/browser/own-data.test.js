import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { signUp } from "../support/accounts.js";
import { Client } from "../support/client.js";
import { BANK } from "./support/bank.js";
import { DARK_PHONE, PHONE } from "./support/browser.js";
import { isSound } from "./support/faults.js";
import {
  answer,
  button,
  field,
  hasCount,
  hasFocus,
  heading,
  link,
  PASSWORD,
  rows,
  sees,
  submitCredentials,
} from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const MARKUP = '<img src=x onerror="alert(1)">';
const NEW_PASSWORD = "a newer and longer one";

async function downloadText(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

describe("the learner's own data", () => {
  const site = useSiteInBrowser({ bank: BANK });
  const signIn = (username, password = PASSWORD) =>
    site.anonymous.request("POST", "/sessions", { username, password });
  const isSignedIn = async (client) => (await client.request("GET", "/me/answers")).status === 200;

  it("tells a guest once how long it is kept, and joins their account at sign-in", async () => {
    await (await signUp(site, "merger")).answer("drill-1", "Alpha");
    const { guest_days } = await site.anonymous.get("/sessions/current");
    await site.visit(DARK_PHONE, async (page) => {
      const terms = page.getByText(`deleted after ${guest_days} days without a visit`);
      await page.goto("/q/widest");
      await answer(page, "BF16");
      await terms.waitFor();
      await isSound(page);
      await link(page, "Next question").click();
      await answer(page, "Beta");
      assert.equal(await terms.count(), 0);

      await link(page, "Your account and data").click();
      await terms.waitFor();
      await isSound(page);
      await link(page, "Sign in").click();
      await sees(page, "as a guest will join your account");
      await submitCredentials(page, "merger");
      await sees(page, "You are signed in as merger");
      await link(page, "History").click();
      await hasCount(rows(page, "your answers"), 3);
    });
  });

  it("ends a sign-in, and all the others with a new password", async () => {
    const here = await signUp(site, "changer");
    const other = new Client(site.url, (await signIn("changer")).body.token);
    const issued = await site.admin.post("/admin/tokens", { username: "changer", label: MARKUP });
    await site.visit({ as: here, expected: /403/ }, async (page) => {
      await page.goto("/");
      await link(page, "Signed in as changer").click();
      await heading(page, MARKUP).waitFor();
      await field(page, "Current password").fill("not the password");
      await field(page, "New password").fill(NEW_PASSWORD);
      await button(page, "Change password").click();
      await hasFocus(field(page, "Current password").and(page.locator("[aria-invalid=true]")));
      await isSound(page);

      await button(page, `End ${MARKUP}`).click();
      await hasCount(rows(page, "your sign-ins"), 2);
      assert.equal(await isSignedIn(new Client(site.url, issued.token)), false);
      assert.equal(await isSignedIn(other), true);

      await field(page, "Current password").fill(PASSWORD);
      await button(page, "Change password").click();
      await sees(page, "Saved.");
      await hasCount(rows(page, "your sign-ins"), 1);
      assert.equal(await isSignedIn(other), false);
      assert.equal((await signIn("changer", NEW_PASSWORD)).status, 201);
    });
  });

  it("sets a first password, and downloads as JSON and CSV", async () => {
    const learner = await site.user("learner");
    await learner.answer("widest", "BF16");
    await learner.call("PATCH", "/me/questions/widest", { note: "=1+1" });
    await site.visit({ as: learner }, async (page) => {
      await page.goto("/account");
      await field(page, "New password").fill(NEW_PASSWORD);
      await button(page, "Set password").click();
      await field(page, "Current password").waitFor();

      const [jsonName, json] = await downloadText(page, "Download JSON");
      const { account, answers, saved_questions } = JSON.parse(json);
      assert.match(jsonName, /\.json$/);
      assert.deepEqual([answers[0].question, saved_questions[0].note], ["widest", "=1+1"]);
      assert.equal((await signIn(account.username, NEW_PASSWORD)).status, 201);
      const [csvName, csv] = await downloadText(page, "Download CSV");
      assert.match(csvName, /\.csv$/);
      assert.match(csv, /^"answer",.*"widest"/m);
      assert.match(csv, /^"saved_question",.*"'=1\+1/m);
    });
  });

  it("says why a download failed, and saves no refusal as a file", async () => {
    const learner = await site.user("learner");
    await site.visit({ as: learner, expected: /ERR_CONNECTION_RESET|401/ }, async (page) => {
      const saved = [];
      page.on("download", (file) => saved.push(file.suggestedFilename()));
      await page.goto("/account");
      await page.route("**/me/export*", (route) => route.abort("connectionreset"));
      await button(page, "Download CSV").click();
      await sees(page, "Could not download");
      await page.unrouteAll();
      await learner.call("DELETE", "/sessions/current");
      await button(page, "Download JSON").click();
      await sees(page, "Your sign-in has ended");
      await link(page.getByRole("main"), "Sign in").waitFor();
      assert.deepEqual(saved, []);
    });
  });

  it("is deleted only once confirmed, and leaves nothing in the browser", async () => {
    const leaver = await signUp(site, "leaver");
    await leaver.answer("widest", "BF16");
    await site.visit({ as: leaver, expected: /403/, ...DARK_PHONE }, async (page) => {
      await page.goto("/history");
      await hasCount(rows(page, "your answers"), 1);
      await page.evaluate(() =>
        localStorage.setItem(
          "assay-mock/struck/1/1",
          JSON.stringify({ value: [], storedAt: Date.now() }),
        ),
      );
      await link(page, "Signed in as leaver").click();
      await button(page, "Delete my account…").click();
      await button(page, "Keep it").click();
      await hasFocus(button(page, "Delete my account…"));
      await page.keyboard.press("Enter");
      await field(page, "Your password").fill("not the password");
      await button(page, "Delete for good").click();
      await page.locator("[aria-invalid=true]").waitFor();
      await isSound(page);
      assert.equal(await isSignedIn(leaver), true);

      await field(page, "Your password").fill(PASSWORD);
      await button(page, "Delete for good").click();
      await sees(page, "Your data has been deleted");
      await isSound(page);
      assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
      await page.goBack();
      await sees(page, "No answers yet");
      assert.equal((await signIn("leaver")).status, 401);
    });
  });

  it("gets a role and a one-time reset link from an admin", async () => {
    await signUp(site, "Forgetful");
    let url;
    await site.visit({ as: site.admin, viewport: PHONE }, async (page) => {
      await page.goto("/admin/users");
      await field(page, "Find by name").fill("forget");
      await button(page, "Find").click();
      await hasCount(rows(page, "accounts"), 1);
      await field(page, "Role").selectOption("Author");
      await button(page, "Save").click();
      await page.locator(".badge", { hasText: "Author" }).waitFor();
      await button(page, "Make a reset link").click();
      url = await page.locator(".copyable code").innerText();
      await isSound(page);
    });
    await site.visit({ expected: /401/ }, async (page) => {
      await page.goto(url);
      await field(page, "New password").waitFor();
      assert.equal(page.url(), `${site.url}/reset-password`);
      await page.reload();
      await field(page, "New password").fill(NEW_PASSWORD);
      await isSound(page);
      await button(page, "Set password and sign in").click();
      await sees(page, "You are signed in as Forgetful");
      await page.reload();
      await sees(page, "This page needs a reset link");
      await page.goto(url);
      await sees(page, "That link has been used");
    });
    assert.equal((await signIn("Forgetful", NEW_PASSWORD)).body.user.role, "author");
  });

  it("is suspended, reinstated and removed by an admin, whose stale row undoes nothing", async () => {
    await signUp(site, "Rowdy");
    await signUp(site, "Rowdy2");
    await site.visit({ as: site.admin, viewport: PHONE, expected: /404|409/ }, async (page) => {
      await page.goto("/admin/users");
      await field(page, "Find by name").fill("rowdy");
      await button(page, "Find").click();
      await hasCount(rows(page, "accounts"), 2);
      const first = rows(page, "accounts").first();

      await site.admin.call("PATCH", "/admin/users/Rowdy", { role: "author" });
      await button(first, "Save").click();
      await sees(page, "Someone has since given Rowdy the role author");
      await button(first, "Suspend…").click();
      await field(page, "Reason (optional)").fill("<b>Fees</b>");
      await isSound(page);
      await button(page, "Suspend the account").click();
      await sees(page, "Reason: <b>Fees</b>");
      assert.match((await signIn("Rowdy")).body.detail, /<b>Fees/);
      await button(first, "Reinstate").click();
      await button(first, "Remove…").click();
      await button(first, "Suspend…").waitFor();
      await button(first, "Delete for good").click();
      await hasCount(rows(page, "accounts"), 1);

      await site.admin.call("DELETE", "/admin/users/Rowdy2");
      await button(page, "Save").click();
      await sees(page, "has been deleted");
    });
    assert.doesNotMatch(JSON.stringify(await site.admin.list("/admin/users")), /Rowdy/);
  });
});
