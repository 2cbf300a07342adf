// The release that scripts/upgrade-check has built, driven by its own test support.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
// This reads ASSAY_BIN_DIR as it loads, and so does the release's copy, for which it is changed.
import "../support/programs.js";

const folder = process.env.RELEASE_DIR;
assert.ok(folder, "Run these tests with scripts/upgrade-check.");
process.env.ASSAY_BIN_DIR = join(folder, "build/bin");

const MODULES = "accounts examples populate programs samples site sitting spec studying".split(" ");

/** All that those modules export. Its `Site` and `run` start the release's programs. */
export const release = { name: basename(folder) };
for (const name of MODULES) {
  Object.assign(release, await import(pathToFileURL(join(folder, `tests/support/${name}.js`))));
}
