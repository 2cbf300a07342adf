// What a lab costs on a CPU: emulated FP16 against bare products, then each lab's default job.
import { spawnSync } from "node:child_process";
import { programPath } from "../support/programs.js";
import { bareProducts } from "./baselines.js";
import { median, outputOf } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

function printEmulation(baseline) {
  const seconds = median(baseline.rounds.map(({ arm }) => arm));
  const ratio = median(baseline.rounds.map(({ arm, bare }) => arm / bare));
  printRatio("an FP16 arm of `loss-scaling`", seconds, baseline, { most: 1.5 }, ratio);
}

/** GNU time reports the kernel's own high-water mark, which polling could miss. */
function measureJob(lab, baseline) {
  const job = ["run", lab, "--backend", "cpu", "--lab-threads", "2", "--seeds", "1,2,3", "--json"];
  const { error, status, stderr } = spawnSync(
    "time",
    ["--format", "%e %M", programPath("assay-lab"), ...job],
    { encoding: "utf8" },
  );
  if (error) throw new Error(`cannot run GNU time: ${error.message}`);
  if (status !== 0) throw new Error(`${lab} failed: ${stderr}`);
  const [seconds, kibibytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  printRatio(`a job of \`${lab}\``, seconds, baseline, { most: 240 });
  printFigure("its peak memory", (kibibytes * 1024) / 1e6, "MB", { most: 500 });
}

printHeading("Labs, emulated on the CPU");
const baseline = await bareProducts();
printEmulation(baseline);
const listing = await outputOf(programPath("assay-lab"), ["list"]);
// The heading of a lab that needs a GPU says so, and does not match.
for (const [, lab] of listing.matchAll(/^(\S+) \(version \d+\)$/gm)) measureJob(lab, baseline);
