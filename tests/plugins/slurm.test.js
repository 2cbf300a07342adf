import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { eventually, makeTempDir } from "../support/programs.js";
import {
  assertKeysConfirmed,
  jobFor,
  labsDir,
  lastMessage,
  noPython,
  noSlurm,
  runLab,
  studiesOf,
  tooSlow,
} from "./support.js";

const folder = join(labsDir, "slurm");
const NOBODY = 65534;

/** The processes below `pid`, each with its name. */
function descendantsOf(pid) {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "))
      .filter(Boolean)
      .flatMap((child) => [{ pid: child, name: statusOf(child, "Name") }, ...descendantsOf(child)]);
  } catch {
    return []; // It has just ended.
  }
}

function statusOf(pid, field) {
  try {
    return new RegExp(`^${field}:\\s*(\\S+)`, "m").exec(readFileSync(`/proc/${pid}/status`))[1];
  } catch {
    return undefined;
  }
}

describe("the lab slurm", { concurrency: 3 }, () => {
  it("says what to install when there is no Python", () => {
    const { failure, retry } = lastMessage(folder, {}, { env: { PATH: folder } });
    assert.match(failure, /apt-get install python3/);
    assert.equal(retry, false);
  });

  it("says what to install when there is no Slurm", { skip: noPython }, (t) => {
    if (noSlurm && noSlurm !== "Slurm is not installed") return t.skip(noSlurm);
    const wrapper = noSlurm ? [] : ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/usr/sbin"];
    const { failure, retry } = lastMessage(folder, { study: "gres" }, { wrapper });
    assert.match(failure, /apt-get install .*slurmctld slurmd/);
    assert.equal(retry, false);
  });

  it("refuses to run where it cannot be isolated", { skip: noSlurm }, () => {
    const wrapper = ["bwrap", "--unshare-user", "--disable-userns", "--dev-bind", "/", "/"];
    const { failure, retry } = lastMessage(folder, { study: "gres" }, { wrapper });
    assert.match(failure, /only where bubblewrap can isolate Slurm.*namespace/s);
    assert.equal(retry, false);
  });

  it("takes no text but the name of a study", { skip: noPython }, () => {
    assert.match(lastMessage(folder, { study: "sinfo" }).failure, /must be one of: gres, /);
  });

  it("counts GPUs as each option asks, and shows its work", { skip: noSlurm }, async () => {
    const result = await runLab("slurm", {});
    assert.deepEqual(result.metrics, {
      "gres.gpus": [16, 16, 16],
      "gpus.gpus": [4, 4, 4],
      "gpus_per_node.gpus": [16, 16, 16],
      "gpus_per_task.gpus": [32, 32, 32],
    });
    assert.match(result.transcript, /^\$ sbatch .*--gres=gpu:4 .*\n.*\n.*\n +JOB_GRES=gpu:16$/m);
    assert.match(result.provenance.slurm_version, /^\d+\.\d+\.\d+/);
    assertKeysConfirmed(result);
  });

  it("keeps an ordinary user's Slurm apart, and leaves nothing when killed", {
    skip: noSlurm,
  }, async (t) => {
    const copy = makeTempDir();
    t.after(() => rmSync(copy, { recursive: true }));
    cpSync(folder, copy, { recursive: true });
    chmodSync(copy, 0o777);
    const files = readdirSync(copy, { recursive: true });
    const lab = spawn("./run", {
      cwd: copy,
      env: {
        PATH: `/usr/bin:${process.env.PATH}`,
        SLURM_CONF: join(copy, "lab.yaml"),
        TMPDIR: copy,
      },
      ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }),
    });
    t.after(() => lab.kill("SIGKILL"));
    lab.stdin.end(jobFor({ study: "signals" }));

    const processes = await eventually("a job to run", () => {
      const found = descendantsOf(lab.pid);
      return found.some(({ name }) => name === "slurmstepd") && found;
    });
    const { pid } = processes.find(({ name }) => name === "slurmctld");
    for (const kind of ["net", "pid", "mnt", "user"]) {
      assert.notEqual(
        readlinkSync(`/proc/${pid}/ns/${kind}`),
        readlinkSync(`/proc/self/ns/${kind}`),
      );
    }
    const interfaces = readFileSync(`/proc/${pid}/net/route`, "utf8").trim().split("\n").slice(1);
    assert.deepEqual(interfaces, [], "it has a route to somewhere");

    lab.kill("SIGKILL");
    const ended = ({ pid }) => [undefined, "Z"].includes(statusOf(pid, "State"));
    await eventually("its processes to end", () => processes.every(ended), 10);
    assert.deepEqual(readdirSync(copy, { recursive: true }), files);
  });

  for (const study of studiesOf("slurm").filter((name) => name !== "gres")) {
    it(`confirms the keys that rest on the study ${study}`, {
      skip: noSlurm || tooSlow,
    }, async () => {
      assertKeysConfirmed(await runLab("slurm", { study }));
    });
  }
});
