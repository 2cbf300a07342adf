// The API reference, held to api/openapi.yaml.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, describe, it } from "node:test";
import { assertMatchesSchema, operations, resolve, spec } from "../support/spec.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { isSound, isSoundInEveryView } from "./support/faults.js";
import {
  button,
  field,
  hasCount,
  hasFocus,
  heading,
  link,
  sees,
  tabTo,
} from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const listed = (page) => page.locator(".api-operation");
const entry = (page, id) => listed(page).filter({ has: page.locator(`#${id}`) });

/** The words that a shell would give to curl. */
function argumentsOf(command) {
  const script = `curl() { printf '%s\\n' "$@"; }; ASSAY_TOKEN=secret\n${command}`;
  return execFileSync("sh", ["-c", script], { encoding: "utf8" }).trimEnd().split("\n");
}

/** Opens every operation, and returns what each shows, by its id. */
async function readAll(page) {
  await page.goto("/reference");
  await hasCount(listed(page), operations.length);
  await listed(page).evaluateAll((all) => all.map((one) => one.toggleAttribute("open")));
  await hasCount(page.locator(".api-body"), operations.length);
  const entries = await listed(page).evaluateAll((all) =>
    all.map((one) => {
      const texts = (selector) => [...one.querySelectorAll(selector)].map((e) => e.textContent);
      const shown = {
        group: one.closest("section").querySelector("h2").textContent,
        title: texts("summary")[0],
        roles: texts(".api-body .badge"),
        fields: texts(".api-field > b"),
        command: texts(".code-block")[0],
      };
      return [one.querySelector("summary").id, shown];
    }),
  );
  return Object.fromEntries(entries);
}

function fieldNames(node) {
  const { allOf = [], properties = {}, items } = resolve(node);
  return items ? fieldNames(items) : [...allOf.flatMap(fieldNames), ...Object.keys(properties)];
}

describe("the API reference", () => {
  const site = useSiteInBrowser();
  let all;
  let widthOnPhone;
  before(() =>
    site.visit({ viewport: PHONE }, async (page) => {
      all = await readAll(page);
      widthOnPhone = await page.evaluate(() => document.documentElement.scrollWidth);
    }),
  );

  it("shows every operation under its tag, with its roles, parameters and fields", () => {
    for (const operation of operations) {
      const { operationId, method, path, summary, tags, parameters = [] } = operation;
      const { default: _, ...replies } = operation.responses;
      const contents = [operation.requestBody, ...Object.values(replies)].flatMap((message) =>
        Object.values(resolve(message)?.content ?? {}),
      );
      const { group, title, roles, fields } = all[operationId];
      assert.deepEqual(
        { group, title, roles, fields },
        {
          group: tags[0],
          title: `${method} ${path} ${summary}`,
          roles: operation["x-roles"],
          fields: [
            ...parameters.map((parameter) => resolve(parameter).name),
            ...contents.flatMap(({ schema }) => [...new Set(fieldNames(schema))]),
          ],
        },
      );
    }
  });

  it("fits a phone with every operation open", () => {
    assert.ok(widthOnPhone <= PHONE.width, `it is ${widthOnPhone} pixels wide`);
  });

  it("gives each a curl command with its method, path, token and a valid body", () => {
    for (const { operationId: id, method, pattern, requestBody, ...rest } of operations) {
      const words = argumentsOf(all[id].command);
      const after = (flag) => words.find((_, index) => words[index - 1] === flag);
      assert.equal(after("-X") ?? "GET", method, id);
      assert.match(new URL(words.find((word) => word.startsWith(site.url))).pathname, pattern);
      const needsToken = !rest["x-roles"].includes("anonymous");
      assert.equal(words.includes("Authorization: Bearer secret"), needsToken, id);
      const json = requestBody?.content["application/json"];
      if (json) assertMatchesSchema(json.schema, JSON.parse(after("-d")), id);
    }
  });

  it("gives commands for a token that work as they are pasted", () =>
    site.visit(async (page) => {
      const password = `it's a "long" \\ $password`;
      await site.anonymous.post("/users", { username: "paster", password });
      await site.admin.call("PUT", "/admin/users/paster", { role: "admin" });
      await site.anonymous.post("/users", { username: "robot", password });
      await page.goto("/reference");
      await page.getByText("How to get a token").click();
      await hasCount(page.locator(".copyable"), 3);
      const [guest, signIn, program] = await page.locator(".copyable code").allTextContents();
      const whoAmI = `curl -sS ${site.url}/api/v1/sessions/current -H "Authorization: Bearer $ASSAY_TOKEN"`;
      const userAfter = (commands, input) => {
        const script = [...commands, "echo", whoAmI].join("\n");
        const printed = execFileSync("bash", ["-c", script], { input, encoding: "utf8" });
        return JSON.parse(printed.trimEnd().split("\n").at(-1)).user;
      };
      assert.equal(userAfter([guest]).guest, true);
      assert.equal(userAfter([signIn], `paster\n${password}\n`).username, "paster");
      assert.equal(userAfter([signIn, program], `paster\n${password}\nrobot\n`).username, "robot");
      await isSound(page);
    }));

  it("puts types and limits in words, and opens nested schemas", () =>
    site.visit(async (page) => {
      await page.goto("/reference#listExams");
      await sees(page, "limit integer · 1 to 200 · default 50 · in the query");
      await sees(page, "items array of Exam required");
      await sees(page, "next_cursor string or null required");
      await entry(page, "listExams").getByText("fields of items").click();
      await sees(page, '"all-or-nothing" or "partial"');
      await entry(page, "listExams").getByText("fields of domains").click();
      await sees(page, "weight number required");
      await page.goto("/reference#getCurrentSession");
      await sees(page, "user User or null required");
    }));

  it("filters by words and by role, in the address", () =>
    site.visit(async (page) => {
      await page.goto("/reference");
      await field(page, "Filter").fill("GET healthz");
      await page.waitForURL("/reference?q=GET+healthz");
      await hasCount(listed(page), 1);
      await field(page, "Filter").fill("<i>nothing</i>");
      await link(page, "Clear filters").click();
      await field(page, "Callable by").selectOption("runner");
      await page.waitForURL("/reference?role=runner");
      await page.reload();
      const callable = operations.filter((one) => one["x-roles"].includes("runner"));
      await hasCount(listed(page), callable.length);
      await sees(page, `${callable.length} of ${operations.length} operations`);
    }));

  it("works by keyboard, and a link opens its operation in view", () =>
    site.visit(async (page) => {
      await page.goto("/reference");
      await tabTo(link(page, /^Service/));
      await page.keyboard.press("Enter");
      await hasFocus(heading(page, "Service"));
      await tabTo(page.locator("#getHealth"));
      await page.keyboard.press("Enter");
      await tabTo(link(page, "Link to getHealth"));
      await page.keyboard.press("Enter");
      await page.waitForURL("/reference#getHealth");
      const other = await page.context().newPage();
      await other.goto(page.url());
      await hasFocus(other.locator("#getHealth"));
      await sees(other, "All is well.");
      const { y } = await other.locator("#getHealth").boundingBox();
      assert.ok(y >= 0 && y < DESKTOP.height, `it is at ${y}`);
    }));

  it("says when the description cannot be loaded, and tries again", () =>
    site.visit({ expected: /500/ }, async (page) => {
      await page.route("**/openapi.yaml", (route) => route.fulfill({ status: 500 }), { times: 1 });
      await page.goto("/reference");
      await sees(page, "Could not load the API’s description");
      await button(page, "Retry").click();
      await heading(page, spec.tags[0].name).waitFor();
    }));

  it("meets WCAG 2.2 AA and fits, in each theme and at each width", () =>
    site.visit(async (page) => {
      await page.goto("/reference#signUp");
      await entry(page, "signUp").getByText("fields of user").click();
      await sees(page, "has_password");
      await isSoundInEveryView(page);
      await field(page, "Filter").fill("no such words");
      await sees(page, "No operation matches");
      await isSoundInEveryView(page);
    }));
});
