// Lints and tests what the files named concern, and says what that left out.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { nodeTestsOf, unitTestsOf, withUsers } from "./concerns.js";

const BUILD = "build/sanitize";
const NEAREST_TESTS = 8; // about a minute's worth
const LINT_RULES = /^(\.clang-|scripts\/lint$)/;

function check(program, ...args) {
  const passed = spawnSync(program, args, { stdio: "inherit" }).status === 0;
  if (!passed) process.exitCode = 1;
  return passed ? "passed" : "FAILED";
}

const changed = process.argv.slice(2);
const files = execFileSync("git", ["ls-files", "-zco", "--exclude-standard"], { encoding: "utf8" })
  .split("\0")
  .filter(existsSync);
const code = files.filter((file) => /\.(c|cu|h|js|tsx?)$/.test(file));
const allNodeTests = files.filter((file) => /^tests\/(api|browser)\/.*\.test\.js$/.test(file));

const concerned = withUsers(changed, code);
const newRules = changed.some((file) => LINT_RULES.test(file));
const linted = newRules ? files : concerned.filter(existsSync);
const unitTests = unitTestsOf(concerned, BUILD);
const nodeTests = nodeTestsOf(changed, allNodeTests, NEAREST_TESTS);

const ctest = ["--test-dir", BUILD, "--output-on-failure", `-j${availableParallelism()}`];
const suiteStep = (name, folder) => {
  const chosen = nodeTests.filter((test) => test.startsWith(folder));
  return [name, chosen, () => check("scripts/test", ...chosen)];
};
const steps = [
  ["Lint", linted, () => check("scripts/lint", ...linted)],
  ["Unit tests", unitTests, () => check("ctest", ...ctest, "-R", `^(${unitTests.join("|")})$`)],
  suiteStep("API tests", "tests/api/"),
  suiteStep("Browser tests", "tests/browser/"),
];
const summary = steps.map(([name, chosen, run]) => {
  if (chosen.length === 0) return `${name}: none concerned`;
  const names = chosen.length > 2 * NEAREST_TESTS ? "" : chosen.map((one) => `\n  ${one}`).join("");
  return `${name} (${chosen.length}): ${run()}${names}`;
});
console.log(`\n${summary.join("\n")}`);
console.log(
  `Left out: the lint of ${files.length - linted.length} other files, the other unit tests, ` +
    `${allNodeTests.length - nodeTests.length} API and browser test files, and the fault tests.\n` +
    "The API and browser tests were chosen by likeness, so run .ci/run before you submit the change.",
);
