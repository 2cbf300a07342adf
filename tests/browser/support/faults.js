import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DESKTOP, PHONE } from "./browser.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const RULES_OF_COLOUR = ["color-contrast", "link-in-text-block"];

/** What axe-core finds on the page as it is now, and whether it scrolls sideways. */
export async function findFaults(page, rules = STANDARDS) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, `${scrollWidth} pixels wide`] : faults;
  }, rules);
}

export const isSound = async (page) => assert.deepEqual(await findFaults(page), []);

/** At both widths and in both themes. A theme changes only colours, so dark needs only their rules. */
export async function isSoundInEveryView(page) {
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    for (const [colorScheme, rules] of [
      ["dark", RULES_OF_COLOUR],
      ["light", STANDARDS],
    ]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const view = `${page.url()}, ${colorScheme} at ${viewport.width} pixels`;
      const faults = await findFaults(page, rules);
      assert.deepEqual({ view, faults }, { view, faults: [] });
    }
  }
}
