// Has a real Slurm run what the starter bank's `command` questions accept.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { describe, it } from "node:test";
import { promisify } from "node:util";
import { root } from "../support/programs.js";
import { acceptedCommands } from "./spellings.js";
import { labsDir, noSlurm, questions } from "./support.js";

const SLURM_COMMAND = /\b(sbatch|srun|salloc|squeue|sinfo|scontrol|scancel|sacct|sacctmgr)\b/;

/** By id. A case's step is `id/number`. */
const asked = Object.fromEntries(
  questions
    .flatMap((one) => one.steps?.map((step, n) => [`${one.id}/${n + 1}`, step]) ?? [[one.id, one]])
    .filter(([, { kind, answer }]) => kind === "command" && SLURM_COMMAND.test(answer.accept[0])),
);

/** The commands' outputs. Each must succeed. */
async function runInSlurm({ nodes, prefix = "gpu", gpus = 8 }, commands) {
  const running = promisify(execFile)(
    "python3",
    ["-B", join(root, "tests/plugins/run_in_slurm.py")],
    {
      env: { ...process.env, PYTHONPATH: join(labsDir, "slurm") },
    },
  );
  running.child.stdin.end(JSON.stringify({ nodes, prefix, gpus, commands }));
  return JSON.parse((await running).stdout).map(({ output, status }, n) => {
    assert.equal(status, 0, `${commands[n]}\n${output}`);
    return output;
  });
}

const until = (test) => `until ${test}; do sleep 0.1; done`;
const ALL_STARTED = until('[ -z "$(squeue -h -t PENDING)" ]');
const drain = (node, reason) => `scontrol update NodeName=${node} State=DRAIN Reason='${reason}'`;

async function submitsNodesAndGpus(answers) {
  const wrong = "sbatch --nodes=2 --gpus=4 train.sh";
  // The nodes are large enough for all the jobs to run at once.
  const outputs = await runInSlurm({ nodes: 6, gpus: 512 }, [
    "cp hold.sh train.sh",
    ...answers.map(({ command }) => command),
    wrong,
    ALL_STARTED,
    "scontrol -d show job",
  ]);
  const jobs = outputs.at(-1).split(/\n\s*\n/);
  const allocationOf = (job) => ({
    nodes: Number(/NumNodes=(\d+)/.exec(job)[1]),
    gpus: [...new Set([...job.matchAll(/ GRES=gpu:(\d+)/g)].map(([, count]) => Number(count)))],
    total: Number(/JOB_GRES=gpu:(\d+)/.exec(job)[1]),
  });
  answers.forEach(({ command, values: { nodes, gpus } }, n) => {
    assert.deepEqual(allocationOf(jobs[n]), { nodes, gpus: [gpus], total: nodes * gpus }, command);
  });
  assert.equal(allocationOf(jobs.at(-1)).total, 4, wrong);
}

const resumes = (prefix, number) => async (answers) => {
  const node = `${prefix}0${number}`;
  const commands = ["true", ...answers.map(({ command }) => command)];
  const outputs = await runInSlurm({ nodes: number, prefix }, [
    ...commands.map((one) => `${drain(node, "new GPU")} && ${one} && sinfo -h -n ${node} -o %t`),
    `srun --nodelist=${node} --gpus=8 printenv SLURMD_NODENAME`,
  ]);
  // An asterisk stays until the node has answered the controller.
  commands.forEach((one, n) => {
    assert.match(outputs[n], n === 0 ? /^drain$/ : /^idle\*?$/, one);
  });
  assert.match(outputs.at(-1), new RegExp(`^${node}$`, "m"));
};

async function listsPendingJobs(answers) {
  const outputs = await runInSlurm({ nodes: 1 }, [
    `sbatch --exclusive hold.sh && ${ALL_STARTED}`,
    "sbatch --begin=tomorrow hold.sh && sbatch --begin=tomorrow hold.sh",
    "unshare --map-user=guest sbatch --begin=tomorrow hold.sh",
    "squeue",
    ...answers.map(({ command }) => command),
  ]);
  const [header, ...rows] = outputs[3].split("\n");
  const wanted = rows.filter((row) => / mlops PD /.test(row));
  assert.deepEqual([rows.length, wanted.length], [4, 2], outputs[3]);
  const withoutReason = (line) => line.replace(/ \(\w+\)$/, "");
  answers.forEach(({ command }, n) => {
    const listed = outputs[4 + n].split("\n").map(withoutReason);
    assert.deepEqual(listed.sort(), [header, ...wanted].map(withoutReason).sort(), command);
  });
}

async function listsReasons(answers) {
  const outputs = await runInSlurm({ nodes: 3 }, [
    drain("gpu03", "found 7 of 8 GPUs"),
    "scontrol update NodeName=gpu02 State=DOWN Reason='no power'",
    ...answers.map(({ command }) => command),
  ]);
  for (const output of outputs.slice(2)) {
    assert.match(output, /^found 7 of 8 GPUs .* gpu03$/m);
    assert.match(output, /^no power .* gpu02$/m);
    assert.doesNotMatch(output, /gpu01/);
  }
}

/** Each sets up what its question's stem describes, and checks that it gets what the stem asks. */
const CHECKS = {
  "type-sbatch-nodes-and-gpus": submitsNodesAndGpus,
  "type-scontrol-resume-node": resumes("dgx", 7),
  "type-squeue-pending-of-user": listsPendingJobs,
  "case-drained-gpu-node/1": listsReasons,
  "case-drained-gpu-node/4": resumes("gpu", 3),
};

describe("the accepted answers of the Slurm command questions", { concurrency: 3 }, () => {
  it("each have a check here", () => {
    assert.deepEqual(Object.keys(asked).sort(), Object.keys(CHECKS).sort());
  });

  for (const [id, check] of Object.entries(CHECKS)) {
    it(`do what ${id} asks`, { skip: noSlurm }, async (t) => {
      const answers = acceptedCommands(asked[id]);
      t.diagnostic(`${answers.length} commands`);
      await check(answers);
    });
  }
});
