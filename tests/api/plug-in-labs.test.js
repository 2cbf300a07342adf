// A site's side of a plug-in lab. The runners here only pretend, so no program is run.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { assay } from "../support/cli.js";
import { assertProblem } from "../support/client.js";
import { makeTempDir, root } from "../support/programs.js";
import { diceLab, exam, PretendRunner, question } from "../support/samples.js";
import { hasLogged, startServer } from "../support/servers.js";
import { useSite } from "../support/site.js";

const rolled = (id, params, claim = "fair.mean < 2") =>
  question(id, {
    lab: { name: "dice", params },
    options: [{ text: "wrong" }, { text: "right", correct: true, claim }],
  });

const diceOn = async (client) => (await client.get("/labs?name=dice")).items[0];

describe("a plug-in lab", () => {
  const site = useSite();
  const labsDir = makeTempDir();
  const folder = join(labsDir, "dice");
  const bankFile = join(labsDir, "bank.json");
  after(() => rmSync(labsDir, { recursive: true }));

  function add(changes, ...flags) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "lab.yaml"), JSON.stringify(diceLab(changes), null, 1));
    return site.assay(["labs", "add", folder, ...flags]);
  }
  const publish = (changes) =>
    site.admin.request("POST", "/admin/labs", { description: diceLab(changes) });
  const evidenceOf = async (id) => (await site.admin.answer(id, "right")).evidence;
  const jobOf = async (id) => site.anonymous.get(`/lab-jobs/${(await evidenceOf(id)).job}`);
  const upToDate = () => new PretendRunner(site);
  const publications = async () =>
    (await site.admin.list("/admin/audit")).filter(({ action }) => action === "publish_lab");

  it("must be published before a question may name it, and then every server has it", async () => {
    writeFileSync(bankFile, JSON.stringify({ questions: [rolled("a", { rolls: 10 })] }));
    const early = await site.assay(["import", bankFile]);
    assert.match(early.stderr, /there is no lab 'dice'.*assay labs add/);
    const other = await startServer(site.databaseUrl);
    try {
      await hasLogged(other, '"ready"');
      assert.match((await add()).stdout, /^dice, version 1: added/);
      assert.equal((await diceOn(other.client)).params[0].default, 100);
    } finally {
      await other.stop();
    }
    assert.equal((await publish()).body.outcome, "unchanged");
    assert.equal((await publications()).length, 1);
    await site.importBank({ exams: [exam] });
    const imported = await site.assay(["import", bankFile]);
    assert.equal(imported.code, 0, imported.stderr);
  });

  it("is known with no server through --labs-dir", async () => {
    assert.equal((await assay(["convert", bankFile])).code, 1);
    const converted = await assay(["convert", bankFile], { env: { ASSAY_LABS_DIR: labsDir } });
    assert.match(converted.stdout, /name: dice/, converted.stderr);
  });

  it("waits for a runner whose copy matches, says why, and raises no alarm", async () => {
    const runner = upToDate();
    const waiting = await jobOf("a");
    assert.equal(waiting.waiting_because, "not_installed");
    assert.match((await site.assay(["jobs", "show", waiting.id])).stdout, /assay labs check/);
    assert.equal(waiting.install, "Install a die.");
    const { labs } = await site.admin.get("/admin/status");
    assert.deepEqual([labs.queued, labs.stranded, labs.oldest_queued_s, labs.parked], [0, 0, 0, 1]);
    const builtIn = await site.admin.post("/lab-jobs", { lab: "warmup" });
    assert.deepEqual([builtIn.jobs_ahead, builtIn.waiting_because], [0, "no_runner"]);
    await site.admin.post(`/lab-jobs/${builtIn.id}/cancel`);

    assert.equal(await runner.claim({ digests: undefined }), undefined);
    const stale = { labs: { dice: 1, coin: 1 }, digests: { dice: "other", coin: "any" } };
    assert.equal(await runner.claim(stale), undefined);
    assert.equal((await jobOf("a")).waiting_because, "copy_differs");
    assert.equal((await diceOn(site.anonymous)).runner_online, false);
    assert.match(
      (await site.assay(["runners"])).stdout,
      /no jobs of dice: its copy differs.*\n.*no jobs of coin: .*not published/,
    );

    const claim = await runner.claim();
    const result = { ...runner.result(claim), transcript: "$ roll\n<b>4</b>\n" };
    assert.equal((await runner.send(claim, "result", { result })).body.state, "succeeded");
    const answer = await site.admin.answer("a", "right");
    assert.equal(answer.evidence.result.transcript, result.transcript);
    assert.equal(answer.options.find(({ correct }) => correct).verdict, "holds");
  });

  it("has its evidence exported and imported", async () => {
    const file = await site.admin.get("/admin/evidence-export");
    assert.equal(file.results[0].lab, "dice");
    assert.equal((await site.admin.post("/admin/evidence-imports", file)).unchanged, 1);
  });

  it("may change its words under one version, but nothing else", async () => {
    const reworded = await publish({ title: "Two dice", arms: [{ name: "fair", title: "Fair" }] });
    assert.deepEqual([reworded.body.outcome, reworded.body.jobs_queued], ["reworded", 0]);
    const changes = {
      "the arm loaded": { arms: [{ name: "fair" }, { name: "loaded" }] },
      "the parameter rolls": { params: [{ ...diceLab().params[0], default: 5 }] },
      "the metric median": { metrics: [{ name: "median" }] },
      "what it requires": { requires: ["gpu"] },
    };
    for (const [words, change] of Object.entries(changes)) {
      const detail = new RegExp(`differs in ${words}.*raise the version to 2`);
      assertProblem(await publish(change), 409, "lab_version_taken", detail);
    }
    assertProblem(await publish({ name: "warmup" }), 422, "invalid_field", /comes with Assay/);
    assertProblem(await publish({ arms: [] }), 422, "invalid_field", /arms must hold/);
  });

  it("runs its evidence again under a new version, and keeps the old until then", async () => {
    const old = upToDate();
    await site.admin.post("/lab-jobs", { lab: "dice", params: { rolls: 7 } });
    const overtaken = await old.claim();
    assert.equal((await publish({ version: 2 })).body.jobs_queued, 1);
    assert.equal(await old.succeed(overtaken), "cancelled");
    assert.equal(await old.claim(), undefined);
    assert.equal((await evidenceOf("a")).result.lab_version, 1);

    const exported = await site.assay(["evidence", "export"]);
    assert.match(exported.stderr, /a result of dice with \{"rolls":10\} is under "left_out"/);
    const { results, left_out } = await site.admin.get("/admin/evidence-export");
    assert.deepEqual([results, left_out[0].result], [[], (await evidenceOf("a")).result]);
    const bring = (changes) =>
      site.admin.request("POST", "/admin/evidence-imports", {
        results: [{ ...left_out[0].result, ...changes }],
      });
    assertProblem(await bring(), 422, "invalid_evidence", /'oldest_version: 1'/);
    assertProblem(await bring({ lab_version: 3 }), 422, "invalid_evidence", /assay labs add/);
    assertProblem(await bring({ lab: "coin" }), 422, "invalid_evidence", /assay labs add/);
    await publish({ version: 2, oldest_version: 1 });
    assert.equal((await site.admin.get("/admin/evidence-export")).results.length, 1);
    await publish({ version: 2 });

    const runner = upToDate();
    await runner.fail(await runner.claim(), "lab");
    assert.equal((await evidenceOf("a")).result.lab_version, 1);
    assert.match((await add({ version: 2 })).stdout, /1 job queued.*\n.*failed is tried again/);
    const withCard = { backend: "cuda" };
    assert.equal(await runner.succeed(await runner.claim(withCard)), "succeeded");
    assert.equal(await runner.claim(withCard), undefined, "it has no use for the card");
    assert.equal((await evidenceOf("a")).result.lab_version, 2);
    assertProblem(await publish(), 409, "lab_version_taken", /version 1 is too old/);
  });

  it("names the questions that a version would break, and is published only by force", async () => {
    await site.importBank({ questions: [rolled("b", {}, "fair.mean > 0")] });
    const narrow = { version: 3, params: [{ ...diceLab().params[0], minimum: 50 }] };
    const { body } = await publish(narrow);
    assert.deepEqual([body.code, body.errors.map((one) => one.question)], ["lab_in_use", ["a"]]);
    const renamed = { version: 3, metrics: [{ name: "average" }] };
    const refused = await add(renamed);
    assert.equal(refused.code, 1);
    assert.match(refused.stderr, /^a: .*fair\.mean.*\nb: .*\n.*would break 2 questions/);
    assert.equal((await diceOn(site.anonymous)).version, 2);
    assert.match((await add(renamed, "--force")).stdout, /version 3: upgraded/);
  });

  it("is withdrawn once no question names it, and its versions stay taken", async () => {
    const withdraw = (name) => site.admin.request("DELETE", `/admin/labs/${name}`);
    assertProblem(await withdraw("dice"), 409, "lab_in_use", /2 questions: a, b/);
    assertProblem(await withdraw("warmup"), 409, "lab_in_use", /comes with Assay/);
    await site.importBank({ questions: [question("a"), question("b")] });
    assert.equal((await site.assay(["labs", "withdraw", "dice"])).code, 0);
    assertProblem(await withdraw("dice"), 404, "not_found");
    assert.deepEqual(await site.admin.list("/admin/lab-jobs?state=queued"), []);
    assertProblem(await publish({ version: 3 }), 409, "lab_version_taken");
    assert.equal((await publish({ version: 4 })).status, 201);
  });

  it("that ships with Assay is on every site, and adding it changes nothing", async () => {
    for (const name of ["slurm", "torch-amp"]) {
      const added = await site.assay(["labs", "add", join(root, "labs", name)]);
      assert.match(added.stdout, /: unchanged/, added.stderr);
      assertProblem(await publish({ name }), 422, "invalid_field", /comes with Assay/);
    }
  });
});
