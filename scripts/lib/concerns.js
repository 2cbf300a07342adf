// Works out what a change concerns, for scripts/check-changed. Paths are from the project's root.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { usesIn } from "./uses.js";

const UNIT_TEST_CODE = /^tests\/.*\.(c|cu|h)$/;

const textOf = (path) => (existsSync(path) ? readFileSync(path, "latin1") : "");

/** The changed files, and those among `files` that include or import one, directly or not. */
export function withUsers(changed, files) {
  const uses = files.flatMap(usesIn);
  const found = new Set(changed);
  for (const used of found) {
    for (const { file, target } of uses) if (target === used) found.add(file);
  }
  return [...found];
}

/** Text that a test program holds if `file` may concern it. Every program holds the empty text. */
function marksOf(file) {
  if (/CMakeLists\.txt$|\.cmake$/.test(file)) return [""];
  // Its debugging information names each C file that was linked into it.
  if (/\.(c|cu|h|js|tsx?)$/.test(file)) return [file];
  // It names the data that it embeds, and the folder of the banks and samples that it reads.
  return [basename(file), ...(file.match(/^(?:content|tests)\//) ?? [])];
}

/** The tests of a build that the files concern, in the program or in a library that it loads. */
export function unitTestsOf(files, build) {
  const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });
  const { tests } = JSON.parse(run("ctest", "--test-dir", build, "--show-only=json-v1"));
  const holds = (text, marks) => marks.some((mark) => text.includes(mark));
  const marks = files.flatMap(marksOf);
  const libraries = run("find", build, "-name", "*.so")
    .split("\n")
    .filter((library) => library && holds(textOf(library), marks))
    .map((library) => basename(library));
  return tests
    .filter(({ command = [""] }) =>
      holds(command.join(" ") + textOf(command[0]), [...marks, ...libraries]),
    )
    .map(({ name }) => name);
}

/** How often each word stands in a file or its path. `readMocks` and `read_mock` are two each. */
function wordsOf(path) {
  const counts = new Map();
  for (const [found] of `${path} ${textOf(path)}`.matchAll(/[A-Z]?[a-z]{3,}|[A-Z]{3,}/g)) {
    const word = found.toLowerCase().replace(/s$/, "");
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/**
 * The API and browser tests drive whole programs, so no include ties one to a file. They do share
 * its routes, fields and messages. This orders them by the rare words that they share with `file`
 * (the cosine of TF-IDF weights), and leaves out those that share none.
 */
function rankerOf(tests) {
  const counts = tests.map(wordsOf);
  const holders = new Map();
  for (const word of counts.flatMap((words) => [...words.keys()])) {
    holders.set(word, (holders.get(word) ?? 0) + 1);
  }
  const rarity = (word) => Math.log(tests.length / (holders.get(word) ?? tests.length));
  const weigh = (words) => [...words].map(([word, n]) => [word, (1 + Math.log(n)) * rarity(word)]);
  const weights = counts.map(weigh);
  return (file) => {
    const wanted = new Map(weigh(wordsOf(file)));
    const nearness = (own) =>
      own.reduce((sum, [word, weight]) => sum + weight * (wanted.get(word) ?? 0), 0) /
      Math.hypot(...own.map(([, weight]) => weight));
    return tests
      .map((test, index) => ({ test, score: nearness(weights[index]) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ test }) => test);
  };
}

/** Every changed test, and `count` more: the nearest to each other file, then the next nearest. */
export function nodeTestsOf(changed, tests, count) {
  const own = changed.filter((file) => tests.includes(file));
  const rankings = changed
    .filter((file) => !own.includes(file) && !UNIT_TEST_CODE.test(file))
    .map(rankerOf(tests));
  const inTurn = tests.flatMap((_, place) => rankings.flatMap((ranking) => ranking[place] ?? []));
  return [...new Set([...own, ...inTurn])].slice(0, own.length + count);
}
