// The number-format explorer. Its arithmetic is tested in tests/api/number-formats.test.js.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { isSoundInEveryView } from "./support/faults.js";
import { button, field, hasFocus, hasValue, region, sees, tabTo } from "./support/learner.js";
import { useSiteInBrowser } from "./support/site.js";

const shows = (page, format, text) =>
  region(page, format).getByText(text, { exact: true }).first().waitFor();

const bitsOf = async (page, format) =>
  (await region(page, format).getByRole("button").allTextContents()).join("");

describe("the number-format explorer", () => {
  const site = useSiteInBrowser();

  it("shows a typed value's bits, stored value and error", () =>
    site.visit(async (page) => {
      await page.goto("/formats");
      await field(page, "Value").fill("-3.3");
      await shows(page, "E4M3", "−3.25");
      await shows(page, "E4M3", "0.05 (1.52%)");
      await shows(page, "E4M3", "× (1 + 5 / 8)");
      assert.equal(await bitsOf(page, "E4M3"), "11000101");
      await page.waitForURL("/formats?value=-3.3");
    }));

  it("gives no gap beyond the end of a range", () =>
    site.visit(async (page) => {
      await page.goto("/formats?value=448");
      await shows(page, "E4M3", "None: the range ends");
      await shows(page, "E5M2", "64");
      await field(page, "Value").fill("-65504");
      await shows(page, "FP16", "None: the range ends");
    }));

  it("judges every digit that was typed, and says when two roundings differ from one", () =>
    site.visit(async (page) => {
      await page.goto("/formats?value=1.00000000000000000001&scale=4");
      await shows(page, "FP32", "Rounded");
      await shows(page, "FP32", "−1e-20 (1e-18%)");
      assert.equal(await page.getByText("Exact", { exact: true }).count(), 0);
      await page.goto("/formats?value=2049.00001");
      await region(page, "FP16").getByText("Rounded once, it would be 2,050.").waitFor();
    }));

  it("writes out a flipped value in full, so that it is exact", () =>
    site.visit(async (page) => {
      await page.goto("/formats?value=0.1");
      await button(region(page, "FP32"), "sign bit is 0").click();
      await hasValue(field(page, "Value"), "-0.100000001490116119384765625");
      await shows(page, "FP32", "Exact");
    }));

  it("rescues a gradient with the slider, and keeps that over a reload", () =>
    site.visit(async (page) => {
      await page.goto("/formats?value=1e-8");
      await shows(page, "FP16", "Underflows");
      const marker = page.locator(".range circle").first();
      const before = await marker.boundingBox();
      await tabTo(field(page, "Loss scale"));
      for (let presses = 0; presses < 2; presses++) await page.keyboard.press("ArrowRight");
      await shows(page, "FP16", "Subnormal");
      await field(page, "Loss scale").fill("16");
      await page.locator("[aria-live]").getByText("FP16: Rounded. E4M3: Underflows.").waitFor();
      assert.ok((await marker.boundingBox()).x > before.x);
      await page.waitForURL("/formats?value=1e-8&scale=65536");
      await page.reload();
      await shows(page, "FP16", "Rounded");
      await sees(page, "1e-8 × 65,536 = 0.00065536");
    }));

  it("flips bits by keyboard, through NaN and back", () =>
    site.visit(async (page) => {
      await page.goto("/formats?value=20480&scale=2");
      const bit = (name) => button(region(page, "E5M2"), name);
      await tabTo(bit("sign bit is 0"));
      await page.keyboard.press("Space");
      await hasValue(field(page, "Value"), "-20480");
      for (const key of ["End", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
      await hasFocus(bit("exponent bit 5 is 1"));
      await hasValue(field(page, "Value"), "nan");
      assert.equal(await bitsOf(page, "E5M2"), "11111101");
      await bit("mantissa bit 2 is 1").click();
      await hasValue(field(page, "Value"), "-inf");
    }));

  it("keeps a flipped bit under the pointer when the rows above it grow", () =>
    site.visit(async (page) => {
      await page.goto("/formats?value=1");
      const bit = region(page, "E5M2").getByRole("button", { name: "exponent bit 1" });
      await bit.hover();
      const before = await bit.boundingBox();
      await bit.click();
      await shows(page, "E4M3", "Overflows");
      assert.ok(Math.abs((await bit.boundingBox()).y - before.y) <= 1);
    }));

  it("has presets that show what their lessons say", () =>
    site.visit(async (page) => {
      await page.goto("/formats");
      for (const [title, lesson, format, text] of [
        ["A tiny gradient", "FP16 turns this gradient into zero", "FP16", "Underflows"],
        ["Rescued by scaling", "lifts this one into FP16’s range", "FP16", "Rounded"],
        ["Scaled too far", "overflows a large one", "FP16", "Overflows"],
        ["A lost update", "stores 1 again", "TF32", "3f800000"],
        ["FP16’s smallest", "One mantissa bit", "FP16", "0001"],
        ["A tie", "sticks at 2,048", "FP16", "2,048"],
        ["An FP8 outlier", "E4M3 ends at 448", "E4M3", "Overflows"],
        ["One tenth", "every format rounds it", "FP32", "Rounded"],
      ]) {
        await button(page, title).click();
        await sees(page, lesson);
        await shows(page, format, text);
      }
    }));

  it("says what is wrong with a value or a link's scale, and keeps the last good value", () =>
    site.visit(async (page) => {
      await page.goto("/formats?value=3&scale=1000");
      await sees(page, "scale is not a power of two");
      for (const text of ["<b>3</b>", ""]) {
        await field(page, "Value").fill(text);
        await page.waitForURL((url) => url.searchParams.get("value") === text);
        await sees(page, "Enter a number");
        await hasValue(field(page, "Value"), text);
        await shows(page, "FP16", "4200");
      }
    }));

  it("meets WCAG 2.2 AA and fits, in each theme and at each width", () =>
    site.visit(async (page) => {
      for (const query of ["value=1e-8&scale=256", "value=-65504", "value=x&scale=3"]) {
        await page.goto(`/formats?${query}`);
        await region(page, "E5M2").waitFor();
        await isSoundInEveryView(page);
      }
    }));
});
