// Plug-in labs that really run: from `assay labs new` to evidence, through a real runner.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { after, afterEach, describe, it } from "node:test";
import { eventually, makeTempDir, run, start } from "../support/programs.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

const labsDir = makeTempDir();
after(() => rmSync(labsDir, { recursive: true }));

const assay = (...args) => run("assay", args, { env: { ASSAY_BACKEND: "cpu" } });
const described = (name, version = 1) =>
  `name: ${name}\nversion: ${version}\nquestion: Q?\narms: [{name: fair}]\nmetrics: [{name: mean}]\n`;
const succeed = (values) =>
  `echo '{"result": {"provenance": {"backend": "cpu", "device": "d"}, "summary": "s", ` +
  `"metrics": {"fair.mean": [${values}]}}}' | sed "s/RANDOM/$$/"`;

function writeLab(name, script, description = described(name)) {
  const folder = join(labsDir, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "run"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  writeFileSync(join(folder, "lab.yaml"), description);
  return folder;
}

const descent = join(labsDir, "Descent");
const bank = {
  exams: [exam],
  questions: [
    question("momentum", {
      lab: { name: "descent", params: { steps: 60 } },
      options: [
        { text: "wrong" },
        { text: "right", correct: true, claim: "momentum.final_loss < plain.final_loss" },
      ],
    }),
  ],
};

describe("a plug-in, with no server", () => {
  it("works as `labs new` wrote it, which never overwrites", async () => {
    assert.equal((await assay("labs", "new", descent)).code, 0);
    assert.match((await assay("labs", "new", descent)).stderr, /already exists/);
    const checked = JSON.parse((await assay("labs", "check", descent, "--json")).stdout);
    assert.deepEqual([checked.ok, checked.name, checked.warnings], [true, "descent", []]);
    assert.match((await assay("labs", "new", join(labsDir, "slurm"))).stderr, /comes with Assay/);
  });

  it("is told what is wrong with its description, its program or its seeding", async () => {
    const check = (...lab) => assay("labs", "check", writeLab(...lab));
    const mistaken = await check("broken", "", described("broken", "one"));
    assert.equal(mistaken.code, 1);
    assert.match(mistaken.stderr, /broken\/lab\.yaml:2: version must be/);
    const short = await check("short", succeed("1"));
    assert.equal(short.code, 1);
    assert.match(short.stderr, /fair\.mean must hold 3 values/);
    const script = `if grep -q 1,2,3; then ${succeed("1,2,3")}; else ${succeed("RANDOM")}; fi`;
    assert.match((await check("unseeded", script)).stderr, /warning: the same seed gave other/);
    const namesake = writeLab("slurm", succeed("1,2,3"));
    assert.match((await assay("labs", "check", namesake)).stdout, /first change its name/);
    rmSync(namesake, { recursive: true });
  });

  it("is recorded, and one that is not installed is left out", async () => {
    const file = join(labsDir, "bank.json");
    const absent = question("absent", { lab: { name: "slurm" } });
    writeFileSync(file, JSON.stringify({ ...bank, questions: [...bank.questions, absent] }));
    const env = { ASSAY_LABS_DIR: descent, ASSAY_BACKEND: "cpu" };
    const { code, stdout, stderr } = await run("assay-lab", ["record", file], { env });
    assert.equal(code, 0, stderr);
    assert.match(stderr, /Left out: slurm is a plug-in/);
    assert.deepEqual(
      JSON.parse(stdout).results.map(({ lab, params }) => [lab, params.steps]),
      [["descent", 60]],
    );
  });
});

describe("a runner with --labs-dir", () => {
  const site = useSite();
  let runner;

  function startRunner(url = site.url, folders = labsDir) {
    const { token } = site.runner;
    const flags = ["--labs-dir", folders, "--backend", "cpu", "--url", url, "--token", token];
    runner = start("assay-runner", flags, { env: { ASSAY_TOKEN: token, PGPASSWORD: token } });
  }
  afterEach(() => runner.stop());

  const publish = async (folder) => {
    const { code, stderr } = await site.assay(["labs", "add", folder]);
    assert.equal(code, 0, stderr);
  };
  const ask = (lab, seed) => site.admin.post("/lab-jobs", { lab, seeds: [seed] });
  const until = ({ id }, condition) =>
    eventually(`job ${id} to meet ${condition}`, async () => {
      const job = await site.anonymous.get(`/lab-jobs/${id}`);
      return condition(job) && job;
    });
  const finished = (job) => until(job, ({ finished_at }) => finished_at);

  it("makes a plug-in's evidence, whatever is wrong with the folder beside it", async () => {
    startRunner();
    await publish(descent);
    await site.importBank(bank);
    const { result } = await eventually("evidence", async () => {
      const { evidence } = await site.admin.answer("momentum", "right");
      return evidence.state === "ready" && evidence;
    });
    assert.deepEqual(result.charts[0].categories, ["Plain SGD", "Momentum 0.9"]);
    assert.equal(runner.stderr.match(/broken\/lab\.yaml:2/g).length, 1);
  });

  it("follows its folders without a restart, and shows a lab no token", async () => {
    const shown = "cat /proc/$PPID/environ /proc/$PPID/cmdline >&2; env >&2";
    const folder = writeLab("dice", `${shown}\n${succeed(3)}`);
    await publish(folder);
    startRunner();
    const job = await finished(await ask("dice", 1));
    const [{ log }] = await site.admin.list(`/admin/lab-jobs/${job.id}/attempts`);
    assert.match(log, /ASSAY_BACKEND=cpu/);
    assert.ok(!log.includes(site.runner.token), log);

    rmSync(join(folder, "run"));
    assert.match((await finished(await ask("dice", 2))).error, /missing the executable/);

    await publish(writeLab("dice", succeed(4), described("dice", 2)));
    const { result } = await finished(await ask("dice", 1));
    assert.deepEqual([result.lab_version, result.metrics["fair.mean"]], [2, [4]]);
  });

  it("is not mistaken for another on its host that has other folders", async () => {
    startRunner(site.url, descent);
    const other = runner;
    try {
      startRunner(site.url, join(labsDir, "dice"));
      await eventually("a row for each", async () => {
        const rows = await site.admin.list("/admin/runners");
        const offersOnly = (one, not) => rows.some(({ labs }) => one in labs && !(not in labs));
        return offersOnly("dice", "descent") && offersOnly("descent", "dice");
      });
    } finally {
      await other.stop();
    }
  });

  it("takes a lab's children with it when the job is cancelled, or it is killed", async () => {
    const script = `(setsid sleep 600 & echo "{\\"progress\\": 0.5, \\"note\\": \\"$!\\"}"); sleep 600`;
    await publish(writeLab("parent", script));
    startRunner();
    const ends = [
      (job) => site.admin.post(`/lab-jobs/${job.id}/cancel`),
      () => runner.stop("SIGKILL"),
    ];
    for (const [seed, end] of ends.entries()) {
      const job = await until(await ask("parent", seed), ({ note }) => note);
      assert.ok(existsSync(`/proc/${job.note}`));
      await end(job);
      await eventually("the orphan to end", () => !existsSync(`/proc/${job.note}`));
    }
  });

  it("offers only the built-in labs to a server that refuses digests", async () => {
    const claims = [];
    const server = createServer(async (request, reply) => {
      claims.push(await json(request));
      if (!claims.at(-1).digests) return;
      reply.writeHead(422, { "content-type": "application/problem+json" });
      reply.end(
        JSON.stringify({ code: "invalid_field", detail: "'digests' is not a field here." }),
      );
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    try {
      startRunner(`http://127.0.0.1:${server.address().port}`);
      await eventually("a second claim", () => claims.length === 2);
      assert.deepEqual(
        claims.map(({ labs }) => ["dice" in labs, "warmup" in labs]),
        [
          [true, true],
          [false, true],
        ],
      );
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });
});
