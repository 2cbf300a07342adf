// Converting, linting and importing a large bank, and what learners feel meanwhile.
import { execFileSync } from "node:child_process";
import { openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeTempDir, programPath } from "../support/programs.js";
import { Site } from "../support/site.js";
import { addBaselineDatabase, bareLoad, bareParse } from "./baselines.js";
import { bigBank } from "./big-bank.js";
import { median, millisecondsFor, outputOf, percentile, serverMemoryMb } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

const SIZE = 10_000;
const FORMATS = {
  yaml: "YAML",
  csv: "CSV",
  markdown: "Markdown",
  gift: "GIFT",
  "moodle-xml": "Moodle XML",
};
const folder = makeTempDir();

/** Ten times the size is ten files and ten imports, since one would be over the limits. */
function writeBank(size) {
  const { exams, questions } = bigBank(size);
  return Array.from({ length: size / SIZE }, (_, part) => {
    const path = join(folder, `${size}-${part}.json`);
    const bank = {
      exams: part ? [] : exams,
      questions: questions.slice(part * SIZE, (part + 1) * SIZE),
    };
    writeFileSync(path, JSON.stringify(bank));
    return path;
  });
}

async function timeAssay(...args) {
  const report = join(folder, "time");
  const timed = ["/usr/bin/time", "-o", report, "-f", "%e %M", programPath("assay"), ...args];
  await outputOf("sh", ["-c", '"$@" >/dev/null', "sh", ...timed]);
  const [seconds, kilobytes] = readFileSync(report, "utf8").split(" ").map(Number);
  return { seconds, megabytes: (kilobytes * 1024) / 1e6 };
}

async function medianSeconds(...args) {
  const times = [];
  for (let round = 0; round < 3; round++) times.push((await timeAssay(...args)).seconds);
  return median(times);
}

async function timeConversions(file) {
  const timeOne = async (what, ...args) => {
    const baseline = await bareParse(file);
    const seconds = await medianSeconds("convert", ...args);
    printRatio(`converting ${what}`, seconds, baseline, { most: 1.4 });
  };
  await timeOne("JSON to YAML", file);
  for (const [format, name] of Object.entries(FORMATS)) {
    const path = join(folder, `bank.${format}`);
    const output = ["ignore", openSync(path, "w"), "ignore"];
    execFileSync(programPath("assay"), ["convert", file, "--to", format], { stdio: output });
    await timeOne(`${name} to JSON`, path, "--to", "json");
  }
}

function printTenfold(what, seconds, secondsForOne) {
  const baseline = { name: "10,000 questions", value: secondsForOne, unit: "s" };
  printRatio(`${what} 100,000 questions`, seconds, baseline, { most: 12 });
}

async function timeLint(file, tenfold) {
  const seconds = await medianSeconds("lint", file);
  printFigure("linting, with the search for near-duplicates", seconds, "s");
  printTenfold("linting", await medianSeconds("lint", ...tenfold), seconds);
}

async function timeImports(site, file, tenfold) {
  const timeImport = (path) => timeAssay("import", path, "--data-dir", site.dataDir);
  const baseline = await bareLoad(site, JSON.parse(readFileSync(file, "utf8")).questions);
  const reads = [];
  let imported;
  const importing = timeImport(file).finally(() => {
    imported = true;
  });
  const read = async () => (await fetch(`${site.url}/api/v1/questions/fp16-run-diverges`)).text();
  for (; !imported; await sleep(10)) reads.push(await millisecondsFor(read));
  const { seconds, megabytes } = await importing;
  printRatio("importing", seconds, baseline, { most: 1.4 });
  printFigure("the command's peak memory", megabytes, "MB", { most: 200 });
  printFigure("the server's peak memory", serverMemoryMb(site, "VmHWM"), "MB", { most: 200 });
  printFigure("reading a question meanwhile, p99", percentile(reads, 0.99), "ms");

  let total = seconds;
  for (const path of tenfold.slice(1)) total += (await timeImport(path)).seconds;
  printTenfold("importing", total, seconds);
}

printHeading("A large bank");
const site = new Site({ starterBank: true });
await site.start();
try {
  await addBaselineDatabase(site);
  const [file] = writeBank(SIZE);
  const tenfold = writeBank(10 * SIZE);
  await timeConversions(file);
  await timeLint(file, tenfold);
  await timeImports(site, file, tenfold);
} finally {
  await site.destroy();
  rmSync(folder, { recursive: true });
}
