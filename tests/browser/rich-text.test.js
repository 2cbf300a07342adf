// Highlighted code and typeset maths. A visit fails on any breach of the Content-Security-Policy.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { MATHS_IN_TITLES } from "../support/samples.js";
import { question } from "./support/bank.js";
import { DARK_PHONE } from "./support/browser.js";
import { isSound } from "./support/faults.js";
import { answer, button, hasCount, sees } from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;
const inline = (tex) => `$\`${tex}\`$`;

const PYTHON = 'def half(x):  # <img src=x>\n    return round(x / 2, 1) or "none"';
const WIDE = Array.from({ length: 30 }, (_, i) => `w_{${i}}`).join(" + ");
const STYLED = "\\vec{v} + \\pmb{x}";
const AS_TYPED = [
  "It costs $5 and $10, or $$ to $$$.",
  "Add it to $PATH and $HOME.",
  "Kill $$ and then print $$ again.",
];

const bank = {
  questions: [
    question("prose", { stem: [...AS_TYPED, "`$$x$$`", fence("text", "$$y$$")].join("\n\n") }),
    question("plain", { markup: "plain", stem: `$$x^2$$ ${inline("y")}\n${fence("math", "z")}` }),
    question("bad", { stem: `${inline("\\frac{1")} $$\\href{/a}{b}$$ ${inline("ok")}` }),
    question("rich", {
      stem: [
        `Is ${inline("a_1 * b_2")}${inline(STYLED)} more than $$c^2$$ or $$d^2$$?`,
        fence("math", WIDE),
        "$$\n\\sqrt{e}\n$$",
        fence("python", PYTHON),
        fence("cuda", "__global__ void scale(float *x) {}"),
        fence("cobol", "MOVE 1 TO X"),
      ].join("\n\n"),
      options: [{ text: inline("2^{24}"), correct: true }, { text: "Beta" }],
    }),
  ],
};

const formulas = (page) => page.locator(".stem annotation").allTextContents();
const stem = (page) => page.locator(".stem").innerText();

async function open(page, id) {
  await page.goto(`/q/${id}`);
  await button(page, "Check answer").waitFor();
  await page.locator(".settling").first().waitFor({ state: "detached" });
}

describe("a question's text", () => {
  const site = useSiteInBrowser({ bank });

  for (const options of [{ colorScheme: "light" }, DARK_PHONE]) {
    it(`has its maths typeset and its code coloured in the ${options.colorScheme} theme`, () =>
      site.visit(options, async (page) => {
        await open(page, "rich");
        const typeset = (await formulas(page)).map((tex) => tex.trim());
        assert.deepEqual(typeset, ["a_1 * b_2", STYLED, "c^2", "d^2", WIDE, "\\sqrt{e}"]);
        assert.equal(await page.locator(".katex-display").count(), 2);
        assert.doesNotMatch(await stem(page), /\$/);
        const fonts = await page.evaluate(() =>
          [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family),
        );
        assert.ok(fonts.includes("KaTeX_Math"), `only ${fonts} loaded`);

        const colourOf = (part) => part.first().evaluate((node) => getComputedStyle(node).color);
        for (const language of ["python", "cuda"]) {
          const code = page.locator(`.language-${language}`);
          assert.notEqual(
            await colourOf(code.locator(".hljs-keyword, .hljs-type")),
            await colourOf(code),
          );
        }
        assert.equal(await page.locator(".language-python").textContent(), `${PYTHON}\n`);
        assert.equal(await page.locator(".language-cobol > *, .stem img").count(), 0);
        await isSound(page);

        await answer(page, "Beta");
        await page.locator(".verdict .katex").waitFor();
        await isSound(page);
      }));
  }

  it("gives a screen reader an option that is all maths", () =>
    site.visit(async (page) => {
      await open(page, "rich");
      const devtools = await page.context().newCDPSession(page);
      const { nodes } = await devtools.send("Accessibility.getFullAXTree");
      const names = nodes
        .filter(({ role }) => role?.value === "radio")
        .map(({ name }) => name.value);
      assert.match(names.join("|"), /2.*24/);
    }));

  it("stays as typed where it is not maths, and then fetches neither library", () =>
    site.visit(async (page) => {
      const fetched = [];
      page.on("request", (request) => fetched.push(request.url()));
      await open(page, "prose");
      assert.deepEqual((await stem(page)).trim().split(/\n+/), [...AS_TYPED, "$$x$$", "$$y$$"]);
      await open(page, "plain");
      assert.equal(await stem(page), bank.questions[1].stem);
      assert.doesNotMatch(fetched.join(" "), /typeset|highlight|maths|KaTeX/);
    }));

  it("has its maths as plain text in a list and in the tab's title", async () => {
    const titles = Object.values(MATHS_IN_TITLES);
    const questions = Object.keys(MATHS_IN_TITLES).map((stem, i) => question(`m-${i}`, { stem }));
    const sets = [{ id: "maths", title: "Maths", questions: questions.map(({ id }) => id) }];
    await site.importBank({ questions, sets });
    await site.visit(async (page) => {
      await page.goto("/sets/maths");
      const links = page.locator(".row").getByRole("link");
      await hasCount(links, titles.length);
      assert.deepEqual(await links.allInnerTexts(), titles);
      await links.first().click();
      await page.waitForFunction((title) => document.title === `${title} · Assay`, titles[0]);
    });
  });

  it("shows a bad formula as typed, beside a good one", () =>
    site.visit(async (page) => {
      await open(page, "bad");
      assert.deepEqual(await formulas(page), ["ok"]);
      await sees(page, "$\\frac{1$ $$\\href{/a}{b}$$");
    }));

  it("can be read and answered when the libraries cannot be fetched", () =>
    site.visit({ expected: /ERR_FAILED/ }, async (page) => {
      await page.route(/assets\/(typeset|highlight)-/, (route) => route.abort());
      await open(page, "rich");
      await sees(page, "more than $$c^2$$");
      assert.equal(await answer(page, "2^{24}"), "Correct");
    }));
});
