// run.js FILE...: `node --test`, with a few files to a process. A process takes up to two seconds
// to load Playwright, compile the spec's schemas and warm up, which is more than many files need.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeTempDir } from "./support/programs.js";

const AT_ONCE = availableParallelism() + 1; // since tests also wait
const MOST_IN_A_BATCH = 6;

/** They shrink to single files towards the end, so that the cores finish together. */
function batchesOf(files) {
  const size = Math.min(Math.ceil(files.length / (2 * AT_ONCE)), MOST_IN_A_BATCH);
  return size === 0 ? [] : [files.slice(0, size), ...batchesOf(files.slice(size))];
}

/** No test starts until all have loaded, or the runner could finish before the last had. */
const moduleFor = (batch) => `
  import { before } from "node:test";
  const loaded = (async () => {
    for (const url of ${JSON.stringify(batch.map((file) => pathToFileURL(file)))}) await import(url);
  })();
  before(() => loaded);
  await loaded;`;

const files = process.argv.slice(2);
if (files.length === 0) throw new Error("Name the test files to run.");
const folder = makeTempDir();
const modules = batchesOf(files).map((batch, index) => {
  const names = batch.map((file) => basename(file, ".test.js"));
  const path = join(folder, `${String(index).padStart(3, "0")} ${names.join(" ")}.mjs`);
  writeFileSync(path, moduleFor(batch));
  return path;
});
const flags = ["--test", `--test-concurrency=${AT_ONCE}`, "--test-reporter=spec"];
const { status } = spawnSync(process.execPath, [...flags, ...modules], { stdio: "inherit" });
rmSync(folder, { recursive: true });
process.exitCode = status ?? 1;
