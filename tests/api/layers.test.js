// The check of scripts/lint that folders depend on each other one way.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { makeTempDir, root } from "../support/programs.js";

function check(files) {
  const cwd = makeTempDir();
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(join(cwd, dirname(path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    execFileSync("git", ["init", "--quiet"], { cwd });
    return spawnSync(process.execPath, [join(root, "scripts/lib/layers.js")], {
      cwd,
      encoding: "utf8",
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** `oneWay` passes, and one more line makes a cycle, of which every line is named. */
function assertClosesCycle(oneWay, closing) {
  const passed = check(oneWay);
  assert.deepEqual([passed.status, passed.stderr], [0, ""]);
  const files = { ...oneWay, ...closing };
  const { status, stderr } = check(files);
  assert.equal(status, 1);
  for (const [path, line] of Object.entries(files)) {
    assert.ok(stderr.includes(`${path}:1: ${line}\n`), stderr);
  }
}

describe("the check of the layers", () => {
  it("names each include of a cycle through three folders", () => {
    assertClosesCycle(
      { "core/a/a.c": '#include "core/b/b.h"', "core/b/deep/b.c": '#include "core/c/c.h"' },
      { "core/c/c.c": '#include "../a/a.h"' },
    );
  });

  it("finds a cycle between the top-level folders", () => {
    assertClosesCycle(
      { "common/log.c": '#include "core/base/text.h"' },
      { "core/bank/bank.c": '#include "common/log.h"' },
    );
  });

  it("takes a loose file and its header for one layer", () => {
    assertClosesCycle(
      { "server/bank/bank.c": '#include "server/lanes.h"' },
      { "server/lanes.c": '#include "server/bank/bank.h"' },
    );
  });

  it("shows only the shortest of the cycles that one line closes", () => {
    const { status, stderr } = check({
      "core/a/a.c": '#include "core/b/b.h"\n#include "core/c/c.h"',
      "core/b/b.c": '#include "core/c/c.h"',
      "core/c/c.c": '#include "core/a/a.h"',
    });
    assert.equal(status, 1);
    assert.equal(stderr.match(/in a cycle/g).length, 1, stderr);
    assert.ok(stderr.includes('core/c/c.c:1: #include "core/a/a.h"'), stderr);
  });

  it("counts imports of types, and dynamic ones", () => {
    assertClosesCycle(
      { "static/src/a/a.ts": 'import type { B } from "../b/b";' },
      { "static/src/b/b.tsx": 'const A = lazy(() => import("../a/a"));' },
    );
  });
});
