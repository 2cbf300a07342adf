// What the benchmarks share.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";

export function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values) => percentile(values, 0.5);

export async function millisecondsFor(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function printHeading(title) {
  console.log(`\n${title} (${cpus().length} cores, ${cpus()[0].model.trim()})`);
}

/** Prints a figure, and whether it meets its target: a number to stay under, or `{ least }`. */
export function printFigure(what, value, unit, target) {
  const least = target?.least;
  const verdict = (least === undefined ? value < target : value >= least) ? "met" : "MISSED";
  const against = target === undefined ? "" : `  target ${least ?? target} ${unit}: ${verdict}`;
  console.log(
    `  ${what.padEnd(58)}${value.toPrecision(3).padStart(8)} ${unit.padEnd(3)}${against}`,
  );
}

/** A field of /proc/PID/status for a site's server: VmRSS is now, and VmHWM the peak. */
export function serverMemoryMb(site, field) {
  const status = readFileSync(`/proc/${site.serverPid()}/status`, "utf8");
  return (Number(status.match(`${field}:\\s+(\\d+)`)[1]) * 1024) / 1e6;
}
