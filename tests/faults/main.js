// Runs the fault tests: see scripts/faults, and docs/contributor/faults.md.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { scenarios } from "./scenarios.js";

const AT_ONCE = 4; // they spend much of their time waiting for leases and restarts

const USAGE = `Usage: scripts/faults [--times N] [--seed S] [NAME...]
Does each fault N times (50), under load, and checks that nothing was lost. The names are:
  ${Object.keys(scenarios).join("\n  ")}`;

function readOptions() {
  const options = {
    times: { type: "string" },
    seed: { type: "string" },
    help: { type: "boolean" },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const { times = "50", seed = String(randomInt(1e6)), help } = values;
  const unknown = positionals.find((name) => !Object.hasOwn(scenarios, name));
  if (unknown !== undefined) throw new Error(`There is no fault test '${unknown}'.`);
  if (!/^[1-9]\d*$/.test(times)) throw new Error("--times must be a whole number from 1.");
  return {
    help,
    times,
    seed,
    names: positionals.length > 0 ? positionals : Object.keys(scenarios),
  };
}

async function passes(name, { times, seed }) {
  const began = Date.now();
  const args = [fileURLToPath(new URL("run-one.js", import.meta.url)), name, times, seed];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const [report, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`${code === 0 ? "ok    " : "FAILED"} ${name} (${seconds} s): ${report}`);
  return code === 0;
}

async function runAll(options) {
  console.log(`Each fault ${options.times} times, with seed ${options.seed}`);
  const waiting = [...options.names];
  const failed = [];
  async function work() {
    while (waiting.length > 0) {
      const name = waiting.shift();
      if (!(await passes(name, options))) failed.push(name);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (failed.length > 0) {
    const flags = `--times ${options.times} --seed ${options.seed}`;
    console.log(`To run those again: scripts/faults ${flags} ${failed.join(" ")}`);
    process.exitCode = 1;
  }
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
if (options.help) console.log(USAGE);
else await runAll(options);
