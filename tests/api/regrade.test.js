import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { question } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { save, submit } from "../support/sitting.js";

const keyed = (id, key, texts = ["a", "b", "c"]) =>
  question(id, {
    topics: [],
    explanation: `It is ${key}.`,
    options: texts.map((text) => ({ text, correct: text === key })),
  });

describe("a corrected key", () => {
  const site = useSite();
  const marks = async (learner) => (await learner.list("/me/answers")).map((a) => a.correct);
  const notices = async (learner) => (await learner.list("/me/notices")).map(({ text }) => text);
  const auditedRegrades = async () =>
    (await site.admin.list("/admin/audit")).filter(({ action }) => action === "regrade");

  /** Imports the question, and a set of it alone, and gives what `assay` printed. */
  async function publish(item, ...flags) {
    const sets = [{ id: item.id, title: "The quiz", questions: [item.id] }];
    const input = JSON.stringify({ sets, questions: [item] });
    const { code, stdout, stderr } = await site.assay(["import", "-", ...flags], { input });
    assert.equal(code, 0, stderr);
    return stdout;
  }

  async function answering(id, text) {
    const learner = await site.guest();
    return Object.assign(learner, { given: await learner.answer(id, text) });
  }

  async function sitting(id, text) {
    const learner = await site.guest();
    const mock = await learner.post("/mocks", { set: id });
    await save(learner, mock, 1, [text]);
    return Object.assign(learner, { mock });
  }

  it("is counted by a dry run, then carried back, recorded and told to those affected", async () => {
    await publish(keyed("q", "a"));
    const [loser, winner, bystander] = [
      await answering("q", "a"),
      await answering("q", "b"),
      await answering("q", "c"),
    ];
    const sitter = await sitting("q", "b");
    assert.equal((await submit(sitter, sitter.mock)).passed, false);

    const counts = /now right: 2, now wrong: 1\n +mock scores changed: 1\n +learners told: 3/;
    assert.match(await publish(keyed("q", "b"), "--regrade", "--dry-run"), counts);
    assert.deepEqual([await marks(loser), await notices(loser)], [[true], []]);
    assert.deepEqual(await auditedRegrades(), []);

    assert.match(await publish(keyed("q", "b"), "--regrade"), counts);
    assert.deepEqual([await marks(loser), await marks(winner)], [[false], [true]]);
    const { score, passed } = await sitter.get(`/mocks/${sitter.mock.id}`);
    assert.deepEqual([score, passed], [1, true]);
    assert.match((await notices(sitter))[0], /from 0% to 100%. It is now a pass/);
    assert.match((await notices(loser))[0], /now counts as wrong/);
    assert.deepEqual(await notices(bystander), []);

    const breakdown = await winner.get(`/me/answers/${winner.given.id}`);
    assert.deepEqual(
      [
        breakdown.version,
        breakdown.regraded,
        breakdown.explanation,
        breakdown.options.map((o) => o.correct),
      ],
      [1, true, "It is b.", [false, true, false]],
    );
    const [record] = await auditedRegrades();
    assert.deepEqual([record.username, record.action, record.subject], ["admin", "regrade", "q"]);
    assert.match(await publish(keyed("q", "b"), "--regrade"), /Regraded questions: 0/);
  });

  it("counts only for later answers, until a regrade is asked for", async () => {
    await publish(keyed("later", "a"));
    const early = await answering("later", "b");
    const sitter = await sitting("later", "a");
    assert.match(await publish(keyed("later", "b")), /only for later answers/);
    assert.deepEqual(
      [await marks(early), (await answering("later", "b")).given.correct],
      [[false], true],
    );
    assert.equal((await submit(sitter, sitter.mock)).score, 1);

    const report = await site.admin.post("/admin/regrades", { questions: ["later"] });
    assert.deepEqual([report.answers_now_correct, report.mocks_changed], [1, 1]);
    assert.deepEqual(await marks(early), [true]);
    const unknown = await site.admin.request("POST", "/admin/regrades", { questions: ["absent"] });
    assertProblem(unknown, 404, "not_found", /absent/);
  });

  it("leaves an open mock its words and its choices, and grades it when it ends", async () => {
    await publish(keyed("open", "a"));
    const sitter = await sitting("open", "c");
    await publish({ ...keyed("open", "b", ["b", "a"]), stem: "New words" }, "--regrade");
    const during = await sitter.get(`/mocks/${sitter.mock.id}`);
    assert.deepEqual([during.state, during.questions], ["open", sitter.mock.questions]);
    assert.equal((await save(sitter, during, 1, ["b"])).status, 200);
    assert.equal((await submit(sitter, during)).score, 1);
  });

  it("leaves alone the answers to a version that did not offer it", async () => {
    await publish(keyed("worded", "a"));
    const learner = await answering("worded", "a");
    assert.match(await publish(keyed("worded", "A", ["A", "b", "c"]), "--regrade"), /questions: 0/);
    const all = await publish(keyed("worded", "x", ["x", "y", "z"]), "--regrade");
    assert.match(all, /questions: 0.*answers left alone.*: 1/s);
    assert.deepEqual([await marks(learner), await notices(learner)], [[true], []]);
  });

  it("is counted first by assay edit and assay publish too", async () => {
    await publish(keyed("typed", "a"));
    const learner = await answering("typed", "b");
    const edit = (script, ...flags) =>
      site.assay(["edit", "typed", ...flags], {
        env: { VISUAL: `sed -i '${script}'`, TMPDIR: site.dataDir },
      });
    const typeOver = "s/text: a$/text: x/";
    const trial = await edit(typeOver, "--regrade", "--dry-run");
    assert.match(trial.stdout, /option 1 is new: 'x' replaces 'a'.*answers left alone.*: 1/s);
    assert.match(trial.stderr, /nothing was changed. Your text is kept in/);
    assert.match(
      (await edit(typeOver, "--reworded", "--regrade")).stdout,
      /version 2 .*\nRegraded questions: 0/,
    );

    await edit("s/text: x$/text: b/;t;s/text: b$/text: x/", "--draft");
    const counted = await site.assay(["publish", "typed", "--regrade", "--dry-run"]);
    assert.match(counted.stdout, /answers now right: 1.*nothing was changed/s);
    assert.deepEqual(await marks(learner), [false]);
    const done = await site.assay(["publish", "typed", "--regrade"]);
    assert.match(done.stderr, /^About to regrade questions: 1\n +answers now right: 1/);
    assert.match(done.stdout, /is published\nRegraded questions: 1/);
    assert.deepEqual(await marks(learner), [true]);
  });

  it("is counted first by assay import, which is told what is only reworded", async () => {
    await publish(keyed("filed", "a"));
    await answering("filed", "b");
    const edited = keyed("filed", "B", ["a", "B", "c"]);
    assert.match(await publish(edited, "--dry-run"), /'B' replaces 'b'.*with --reworded/s);
    const input = JSON.stringify({ questions: [edited] });
    const { stdout, stderr } = await site.assay(["import", "-", "--reworded", "--regrade"], {
      input,
    });
    assert.match(stderr, /^About to regrade questions: 1\n +answers now right: 1, now wrong: 0/);
    assert.match(stdout, /Regraded questions: 1\n +answers now right: 1, now wrong: 0/);
  });

  it("misses no answer that arrives while it is being carried back", async () => {
    await publish(keyed("raced", "a"));
    const guest = await site.guest();
    const { options } = await guest.get("/questions/raced");
    const body = { version: 1, options: [options[1].id] };
    const answerUntilStale = async () => {
      for (let sent = 0; sent < 5000; sent++) {
        if ((await guest.request("POST", "/questions/raced/answers", body)).status === 409) return;
      }
    };
    await Promise.all([
      ...[1, 2, 3, 4].map(answerUntilStale),
      publish(keyed("raced", "b"), "--regrade"),
    ]);
    assert.deepEqual([...new Set(await marks(guest))], [true]);
  });
});
