// Prints results as the Markdown tables of the page on performance.
import { cpus } from "node:os";

const figure = (value, unit = "") =>
  `${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })} ${unit}`.trim();

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`.replaceAll("  ", " "));

/** A target is `{ most }` or `{ least }`. Gives the cells for a value and for its target. */
function judge(value, unit, { most, least } = {}) {
  const text = figure(value, unit);
  if (most === undefined && least === undefined) return [text, ""];
  const [bound, isMet] =
    least === undefined ? ["at most", value <= most] : ["at least", value >= least];
  const target = `${bound} ${figure(most ?? least, unit)}`;
  return [isMet ? text : `**${text}**`, isMet ? target : `${target}: **missed**`];
}

export function printHeading(title) {
  console.log(`\n${title} (${cpus().length} cores, ${cpus()[0].model.trim()})\n`);
  printRow("What", "Measured", "Ratio", "Target");
  console.log("|---|---|---|---|");
}

/** For a figure that has no target, or one that the machine's speed does not change. */
export function printFigure(what, value, unit, target) {
  const [measured, verdict] = judge(value, unit, target);
  printRow(what, measured, "", verdict);
}

/** The target is for the ratio of the value, which is in the baseline's unit, to the baseline. */
export function printRatio(what, value, baseline, target, ratio = value / baseline.value) {
  const [judged, verdict] = judge(ratio, "", target);
  const { name, unit } = baseline;
  printRow(what, figure(value, unit), `${judged} × ${name} (${figure(baseline.value)})`, verdict);
}
