import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { root } from "../support/programs.js";

// Built from parts, or the check would look for these pages in this repository.
const page = (name) => `docs/${name}.md`;

it("the link check names each broken link, anchor and path, and no sound one", (test) => {
  const folder = mkdtempSync(join(tmpdir(), "assay-links-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const files = {
    [page("one")]: "# The `assay` command\n\n```sh\n# A comment\n```\n",
    [page("two")]: [
      "[a](one.md#the-assay-command) [b](https://example.org) `![c](image)` `server/a.c` `a/b`",
      "[a](gone.md)",
      "[a](one.md#a-comment)",
      "`server/gone.c`",
    ].join("\n"),
    "server/a.c": `/* ${page("one")} https://example.org/${page("far")}\n * ${page("gone")} */`,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  execFileSync("git", ["init", "--quiet"], { cwd: folder });

  const check = join(root, "scripts/lib/check-links.js");
  const { status, stderr } = spawnSync("node", [check], { cwd: folder, encoding: "utf8" });
  assert.deepEqual(stderr.trim().split("\n"), [
    `${page("two")}:2: gone.md: there is no such file`,
    `${page("two")}:3: one.md#a-comment: there is no such heading`,
    `${page("two")}:4: server/gone.c: there is no such file`,
    `server/a.c:2: ${page("gone")}: there is no such file`,
  ]);
  assert.equal(status, 1);
});
