// The scripts that check Assay itself: .ci/run, and the choices of scripts/check-changed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { nodeTestsOf, unitTestsOf, withUsers } from "../../scripts/lib/concerns.js";
import { makeTempDir, root } from "../support/programs.js";

process.chdir(root);

describe(".ci/run", () => {
  /** Runs it in a project whose every step passes, but for `failing`. Gives the closing table. */
  function runFailing(failing) {
    const project = makeTempDir();
    const step = (name) => `[ "${name}" != "${failing}" ]`;
    cpSync(".ci", join(project, ".ci"), { recursive: true });
    mkdirSync(join(project, "scripts/lib"), { recursive: true });
    const scripts = {
      build: step("build"),
      lint: step("lint"),
      test: step("$1"),
      "lib/install.sh": `say() { :; }
        need_everything() { ${step("install")}; true; }
        build_sanitized() { :; }`,
    };
    for (const [name, text] of Object.entries(scripts)) {
      writeFileSync(join(project, "scripts", name), `#!/bin/bash\n${text}\n`, { mode: 0o755 });
    }
    const { status, stdout } = spawnSync("bash", [join(project, ".ci/run")], { encoding: "utf8" });
    rmSync(project, { recursive: true });
    const rows = [...stdout.matchAll(/^(\w+).* \d+ s( +FAILED)?$/gm)];
    return {
      status,
      timed: rows.map(([, name]) => name).sort(),
      failed: rows.filter(([, , failed]) => failed).map(([, name]) => name),
    };
  }
  const all = "api browser faults lint packages plugins release sanitizer total unit".split(" ");

  test("prints each stage's time and the total", () => {
    assert.deepEqual(runFailing("nothing"), { status: 0, timed: all, failed: [] });
  });

  test("fails if the lint or a suite does, and still runs the rest", () => {
    for (const name of ["lint", "unit", "api", "browser", "faults", "plugins"]) {
      assert.deepEqual(runFailing(name), { status: 1, timed: all, failed: [name, "total"] });
    }
  });

  test("stops at the first command of an install or a build that fails", () => {
    const failed = ["packages", "total"];
    assert.deepEqual(runFailing("install"), { status: 1, timed: failed, failed });
    assert.deepEqual(runFailing("build").timed, ["packages", "release", "sanitizer", "total"]);
  });
});

describe("a change", () => {
  const build = "build/sanitize";
  const nodeTests = ["tests/api", "tests/browser"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => `${folder}/${name}`),
  );

  test("to a header concerns the files that include it, also through another header", () => {
    const [header, direct, indirect] = [
      "core/base/arena.h",
      "tests/unit/support/test.h",
      "tests/unit/support/test.c",
    ];
    const files = [indirect, direct, "gpu_runner/numerics/portable.h"];
    assert.deepEqual(withUsers([header], files), [header, direct, indirect]);
  });

  test("concerns the unit tests that link the file, load it or read it", () => {
    const linked = unitTestsOf(["core/formats/archive.c"], build);
    assert.ok(linked.includes("test_archive") && !linked.includes("test_fsrs"), `${linked}`);
    const read = unitTestsOf(["content/questions/new.yaml"], build);
    assert.ok(read.includes("test_starter_bank") && !read.includes("test_fsrs"), `${read}`);
    const loaded = unitTestsOf(["tests/gpu_check/fake_library.c"], build);
    assert.deepEqual(loaded, ["test_libraries"]);
    assert.deepEqual(unitTestsOf(["static/src/main.tsx", "api/openapi.yaml"], build), []);
    assert.ok(unitTestsOf(["cmake/Compiler.cmake"], build).includes("test_fsrs"));
  });

  test("concerns each test file that it edits, and those nearest to each other file", () => {
    const edited = nodeTests.slice(0, 3);
    assert.deepEqual(nodeTestsOf([...edited, "tests/unit/support/test.c"], nodeTests, 8), edited);
    const chosen = nodeTestsOf([...edited, "tests/browser/support/paper.js"], nodeTests, 8);
    assert.equal(chosen.length, edited.length + 8);
    assert.ok(chosen.includes("tests/browser/print.test.js"), `${chosen}`);
  });
});
