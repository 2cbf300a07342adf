// Runs Assay's programs: those of the sanitizer build, unless ASSAY_BIN_DIR names others.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const binDir = process.env.ASSAY_BIN_DIR ?? join(root, "build/sanitize/bin");
const SANITIZER_REPORT = /ERROR: \w+Sanitizer|runtime error:/;

export const programPath = (name) => resolve(binDir, name);

/** For work of full size, such as a lab job, which takes several times as long under the sanitizers. */
export const fastLab = resolve(process.env.ASSAY_BIN_DIR ?? join(root, "build/bin"), "assay-lab");

export const makeTempDir = () => mkdtempSync(join(tmpdir(), "assay-test-"));

/** A developer's own ASSAY_* settings must not reach the programs under test. */
function cleanEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("ASSAY_")),
  );
}

/**
 * Starts a program, as `user` (a `uid` and a `gid`) if given. `stdout` and `stderr` grow as it runs;
 * `ended` gives its exit code.
 */
export function start(name, args = [], { env = {}, input = "", user = {} } = {}) {
  const child = spawn(programPath(name), args, { env: { ...cleanEnvironment(), ...env }, ...user });
  const program = { pid: child.pid, stdout: "", stderr: "", running: true };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      program[stream] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  program.ended = once(child, "close").then(([code]) => {
    program.running = false;
    return code;
  });
  program.signal = (signal) => child.kill(signal);
  program.finish = async () => {
    const code = await program.ended;
    assert.doesNotMatch(program.stderr, SANITIZER_REPORT, program.stderr);
    return { code, stdout: program.stdout, stderr: program.stderr };
  };
  program.stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return program.finish();
  };
  return program;
}

/** Runs a program to its end: `{code, stdout, stderr}`. */
export const run = (name, args, options) => start(name, args, options).finish();

/**
 * Polls until `check` gives something truthy, and returns that. A slow check, such as one that
 * starts psql, is repeated less often, or waiting would take half a core.
 */
export async function eventually(what, check, timeoutS = 60) {
  const deadline = Date.now() + timeoutS * 1000;
  for (;;) {
    const began = Date.now();
    const value = await check();
    if (value) return value;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(Math.min(40 + 5 * (Date.now() - began), 250));
  }
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
