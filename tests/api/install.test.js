// `cmake --install` into a temporary prefix. scripts/package-check is the thorough form.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { accessSync, constants, readFileSync, renameSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { after, before, describe, it } from "node:test";
import { Client } from "../support/client.js";
import { eventually, freePort, makeTempDir, programPath, start } from "../support/programs.js";
import { question } from "../support/samples.js";

describe("an installed Assay, in a prefix that has since been moved", () => {
  const folder = makeTempDir();
  const prefix = join(folder, "moved here");
  const read = (path) => readFileSync(join(prefix, path), "utf8");
  const childrenOf = (pid) =>
    readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g);

  before(() => {
    execFileSync("cmake", ["--install", programPath(".."), "--prefix", join(folder, "first")]);
    renameSync(join(folder, "first"), prefix);
  });
  after(() => rmSync(folder, { recursive: true }));

  it("runs its own programs, and follows a question to its lab evidence", async () => {
    const port = await freePort();
    const dataDir = join(folder, "data");
    const flags = ["up", "--data-dir", dataDir, "--port", `${port}`, "--no-starter-bank"];
    const up = start(relative(programPath("."), join(prefix, "bin/assay")), flags);
    try {
      await eventually("assay up", () => {
        assert.ok(up.running, up.stderr);
        return up.stdout.includes("is running");
      });
      const running = childrenOf(up.pid).map((pid) => readFileSync(`/proc/${pid}/cmdline`, "utf8"));
      for (const name of ["assay-server", "assay-runner"]) {
        assert.ok(
          running.some((words) => words.startsWith(`${prefix}/bin/${name}\0`)),
          name,
        );
      }

      const token = readFileSync(join(dataDir, "admin.token"), "utf8").trim();
      const admin = new Client(`http://127.0.0.1:${port}`, token);
      const lab = { name: "loss-scaling", params: { steps: 10, scale: 2 ** 24 } };
      await admin.post("/admin/imports", { questions: [question("backed", { lab })] });
      const { state, result } = await eventually("evidence", async () => {
        const { evidence } = await admin.answer("backed", "right");
        return evidence.state !== "pending" && evidence;
      });
      assert.equal(state, "ready", up.stderr);
      assert.deepEqual(result.metrics["fp16_static.skipped_steps"], [10, 10, 10]);
    } finally {
      await up.stop();
    }
  });

  it("has the plug-ins that ship, ready for --labs-dir", () => {
    const list = ["list", "--labs-dir", join(prefix, "share/assay/labs")];
    const printed = execFileSync(join(prefix, "bin/assay-lab"), list, { encoding: "utf8" });
    for (const name of ["slurm", "torch-amp"]) {
      assert.match(printed, new RegExp(`^${name} \\(version`, "m"));
      accessSync(join(prefix, "share/assay/labs", name, "run"), constants.X_OK);
    }
  });

  it("has a man page for each program, the completion script and the manual", () => {
    for (const [program, flag] of [
      ["assay", "port"],
      ["assay-server", "port"],
      ["assay-runner", "device"],
      ["assay-lab", "seeds"],
    ]) {
      assert.ok(read(`share/man/man1/${program}.1`).includes(`\\-\\-${flag} `), program);
    }
    assert.match(read("share/bash-completion/completions/assay"), /^complete .* assay$/m);
    const links = read("share/doc/assay/README.md").match(/(?<=\]\()(docs|api)\/[^)#]+/g);
    for (const link of links) assert.ok(read(`share/doc/assay/${link}`), link);
  });
});
