// One of the processes of tests/run.js, which share a list of test files.
import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import { before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";

/** Only the first process to ask is told yes. */
function claim(folder, index) {
  try {
    mkdirSync(join(folder, `claim-${index}`));
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

/**
 * Waits for the tests declared so far, and gives a function that lets later ones start. The runner
 * would finish if it ran out of tests, so until then it is held in an empty suite.
 */
const holdRunner = (name) =>
  new Promise((held) => describe(name, () => before(() => new Promise(held))));

/** Runs, one after another, each of the files that no other process has claimed in `folder`. */
export async function takeTurns(files, folder) {
  let release = await holdRunner("start");
  for (const [index, file] of files.entries()) {
    if (!claim(folder, index)) continue;
    const name = relative(".", file);
    try {
      await import(pathToFileURL(file));
    } catch (error) {
      it(`${name} loads`, () => Promise.reject(error));
    }
    const ended = holdRunner(`end of ${name}`);
    release();
    release = await ended;
  }
  release();
}
