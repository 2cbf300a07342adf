import { execFileSync } from "node:child_process";
import { IN_FIREFOX } from "./browser.js";

// Playwright gives Firefox a number of inches, which WebDriver BiDi defines as centimetres.
const A4 = IN_FIREFOX ? { width: "21in", height: "29.7in" } : { format: "A4" };

/** Prints the page on A4, and reads the result with Poppler: each sheet's text, and its pixels. */
export async function printOut(page) {
  const input = await page.pdf({ ...A4, printBackground: true });
  const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
  const pixels = execFileSync("pdftoppm", ["-gray", "-r", "30", "-"], { input });
  return { sheets: text.split("\f").slice(0, -1), pixels };
}
