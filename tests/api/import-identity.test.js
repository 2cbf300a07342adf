// Which question a row of a file is, and that an import into one exam leaves the others alone.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { Dice } from "../support/dice.js";
import { question } from "../support/samples.js";
import { useSite } from "../support/site.js";

/** Each row is [id, stem, key, domain], of which only the stem is needed. */
const sheet = (...rows) =>
  [
    "id,Question,A,B,Correct,Domain",
    ...rows.map(([id, stem, key = "A", domain = "Main"]) => [id, stem, "yes,no", key, domain]),
  ].join("\n");

describe("an import into one exam", () => {
  const site = useSite();

  /** As the upload page does it. */
  async function upload(exam, file, query = "", revise = (bank) => bank) {
    const read = await site.admin.post(`/admin/conversions?exam=${exam}`, file);
    assert.deepEqual(read.errors, []);
    return site.admin.post(`/admin/imports?exam=${exam}&${query}`, revise(read.bank));
  }
  async function assay(args, input) {
    const { code, stdout, stderr } = await site.assay(args, { input });
    assert.equal(code, 0, stderr);
    return stdout;
  }
  const published = (exam) => site.anonymous.list(`/questions?exam=${exam}`);
  const stems = async (exam) => (await published(exam)).map(({ stem }) => stem).sort();
  const ids = async (exam) => (await published(exam)).map(({ id }) => id);
  const counts = ({ questions: { added, changed, unchanged } }) => [added, changed, unchanged];

  it("keeps two sheets' ids apart, and each later upload updates its own", async () => {
    await upload("chemistry", sheet([1, "Is gold a metal?"], [2, "Is neon a gas?"]));
    const books = sheet([1, "Is Emma a novel?"], [2, "Is Hamlet a play?"]);
    assert.deepEqual(counts(await upload("literature", books)), [2, 0, 0]);
    assert.deepEqual(await ids("literature"), ["literature-1", "literature-2"]);

    await assay(["import", "-", "--exam", "literature"], books.replace("Emma", "Ulysses"));
    const again = await upload("chemistry", sheet([1, "Is iron a metal?"], [2, "Is neon a gas?"]));
    assert.deepEqual(counts(again), [0, 1, 1]);
    assert.deepEqual(await stems("chemistry"), ["Is iron a metal?", "Is neon a gas?"]);
    assert.deepEqual(await stems("literature"), ["Is Hamlet a play?", "Is Ulysses a novel?"]);
  });

  it("does the same for the ids of GIFT and Markdown, and for a file with no exam", async () => {
    const before = await published("chemistry");
    await upload("gift", "// [id:1]\nIs this GIFT? {=yes ~no}\n");
    await upload("notes", "## Is this Markdown?\n<!-- id: 1 -->\n\n- [x] yes\n- [ ] no\n");
    assert.deepEqual([await ids("gift"), await ids("notes")], [["gift-1"], ["notes-1"]]);
    const loose = sheet([1, "Is this filed?"]);
    assert.match(await assay(["import", "-"], loose), /In no exam.*1 new question/);
    assert.match(await assay(["import", "-"], loose), /0 added, 0 changed, 1 unchanged/);
    assert.deepEqual(await published("chemistry"), before);

    assert.deepEqual(counts(await upload("late", loose)), [0, 1, 0]);
    assert.deepEqual(counts(await upload("late", loose)), [0, 0, 1]);
  });

  it("takes a like question of another exam as new, and of its own only when told", async () => {
    await upload("week-1", sheet(["", "What is 20 + 4?"]));
    const minus = sheet(["", "What is 20 - 4?"]);
    assert.deepEqual(counts(await upload("week-2", minus, "accept_guesses=true")), [1, 0, 0]);
    assert.deepEqual(await stems("week-1"), ["What is 20 + 4?"]);

    const [id] = await ids("week-1");
    const times = sheet(["", "What is 20 * 4?"]);
    const { changes, lacking } = await upload("week-1", times, "dry_run=true");
    const [{ added, resembles, before, after }] = changes;
    assert.deepEqual(
      [added, resembles, before.stem, after.stem],
      [true, id, "What is 20 + 4?", "What is 20 * 4?"],
    );
    assert.deepEqual(lacking, [{ id, stem: "What is 20 + 4?" }]);

    const sameAs = (same_as) => (bank) => ({ questions: [{ ...bank.questions[0], same_as }] });
    const [foreign] = await ids("week-2");
    await assert.rejects(upload("week-1", times, "", sameAs(foreign)), /not in this question's/);
    assert.deepEqual(counts(await upload("week-1", times, "", sameAs(id))), [0, 1, 0]);
    assert.deepEqual(counts(await upload("week-1", times)), [0, 0, 1]);
    assert.deepEqual(await ids("week-1"), [id]);
  });

  it("shares the same question, until one sheet changes or drops it", async () => {
    const common = ["", "Is water wet?"];
    for (const exam of ["first", "second", "third"]) await upload(exam, sheet(common));
    const [id] = await ids("first");
    assert.deepEqual([await ids("second"), await ids("third")], [[id], [id]]);
    assert.deepEqual(counts(await upload("first", sheet(common))), [0, 0, 1]);

    const learner = await site.guest();
    await learner.answer(id, "yes");
    const rekeyed = sheet([...common, "B"]);
    const { changes, regrade } = await upload("second", rekeyed, "regrade=true");
    assert.deepEqual([changes[0].copied_from, changes[0].other_exams], [id, ["first", "third"]]);
    assert.equal(regrade.answers_now_wrong, 0);
    assert.deepEqual(await ids("second"), [changes[0].question]);
    assert.deepEqual(counts(await upload("second", rekeyed)), [0, 0, 1]);

    const pruning = ["import", "-", "--exam", "third", "--prune"];
    assert.match(await assay(pruning, sheet(["", "Is fire hot?"])), /which other exams keep/);
    assert.deepEqual([await stems("third"), await ids("first")], [["Is fire hot?"], [id]]);
    assert.equal((await learner.answer(id, "yes")).correct, true);
  });

  it("neither undoes nor publishes an edit that was made to a shared question", async () => {
    const file = sheet(["both", "Is snow white?"]);
    for (const exam of ["north", "south"]) await upload(exam, file);
    const { source, version } = await site.admin.get("/admin/questions/both");
    const edit = { base_version: version, source: { ...source, trap: "Waiting." }, draft: true };
    await site.admin.call("PUT", "/admin/questions/both", edit);
    const changed = file.replace("white", "cold");
    await assert.rejects(upload("south", changed), /was edited on the server/);
    await upload("south", changed, "force=true");
    const kept = await site.admin.get("/admin/questions/both");
    assert.deepEqual([kept.source.trap, kept.source.topics], ["Waiting.", ["north/main"]]);
    assert.equal(kept.live_version, kept.version - 1);
    assert.deepEqual(await stems("south"), ["Is snow cold?"]);
  });

  it("updates the same questions from an export that was edited", async () => {
    for (const exam of ["east", "west"]) await upload(exam, sheet(["", "Is Mars a planet?"]));
    const before = await Promise.all(["literature", "east", "west"].map(ids));
    for (const [format, from, to] of [
      ["csv", /Ulysses|Mars/g, "Dracula"],
      ["gift", /Dracula/g, "Middlemarch"],
    ]) {
      const file = (await assay(["export", "--to", format])).replace(from, to);
      assert.match(await assay(["import", "-", "--force"], file), /Questions: 0 added/);
    }
    assert.deepEqual(await Promise.all(["literature", "east", "west"].map(ids)), before);
    assert.deepEqual(await stems("west"), ["Is Middlemarch a planet?"]);
  });

  it("is given back alone by assay export --exam", async () => {
    const bank = JSON.parse(await assay(["export", "--exam", "literature", "--to", "json"]));
    assert.deepEqual(
      [bank.exams, bank.questions].map((list) => list.map(({ id }) => id)),
      [["literature"], ["literature-1", "literature-2"]],
    );
    const { code, stdout, stderr } = await site.assay(["export", "--exam", "not there"]);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, /not there/);
  });

  it("knows a question whose text has left its derived id behind, with no name on record", async () => {
    await upload("old", sheet(["", "Is the Rhien a river?"]));
    const fixed = sheet(["", "Is the Rhine a river?"]);
    await upload("old", fixed, "accept_guesses=true");
    site.sql("delete from question_names where exam = 'old'");
    assert.deepEqual(counts(await upload("old", fixed)), [0, 0, 1]);
  });

  it("lets a bank file's id replace that question, wherever it is", async () => {
    await site.importBank({ questions: [question("2", { topics: ["literature/main"] })] });
    assert.deepEqual(await ids("chemistry"), ["1"]);
    assert.ok((await ids("literature")).includes("2"));
  });

  it("gives the exam a domain that the sheet brings", async () => {
    const rows = ["Atoms", "Bonds", "Gases"].map((domain) => ["", `${domain}?`, "A", domain]);
    await upload("growing", sheet(...rows.slice(0, 2)));
    await assay(["import", "-", "--exam", "growing"], sheet(...rows));
    const { domains } = await site.anonymous.get("/exams/growing");
    assert.deepEqual(
      domains.map(({ id, weight, published_questions }) => [id, weight, published_questions]),
      ["atoms", "bonds", "gases"].map((id) => [id, 33.33, 1]),
    );
  });

  it("leaves a question in its domain when its row names none", async () => {
    const rows = [
      ["tin", "Is tin soft?", "A", "Metals"],
      ["", "Is argon inert?", "A", "Gases"],
    ];
    const blank = rows.map((row) => row.with(3, ""));
    const filed = async () =>
      (await site.anonymous.get("/exams/kept")).domains
        .map(({ id, published_questions }) => `${id} ${published_questions}`)
        .join(", ");
    await upload("kept", sheet(...rows));
    await upload("sharing", sheet(rows[0]));
    const again = await upload("kept", sheet(...blank));
    assert.deepEqual([counts(again), again.warnings], [[0, 0, 2], []]);

    const edited = "id,Question,A,B,Correct\ntin,Is tin hard?,yes,no,B\n,Is argon inert,yes,no,A";
    const command = ["import", "-", "--exam", "kept", "--accept-guesses"];
    assert.match(await assay(command, edited), /1 added, 1 changed/); // the shared one is copied
    const [, id] = await ids("kept");
    await assay(command, JSON.stringify({ questions: [question(id, { topics: undefined })] }));
    assert.equal(await filed(), "metals 1, gases 1");

    const grown = await upload("kept", sheet(blank[0], ["", "Does wood float?", "A", ""]));
    assert.match(grown.warnings[0].message, /'General' becomes a new domain/);
    assert.equal(await filed(), "metals 1, gases 1, general 1");
  });

  it("refuses only the new rows that name no domain of a dated blueprint", async () => {
    const domains = ["a", "b"].map((id) => ({ id, title: id, weight: 50 }));
    const exam = { id: "dated", title: "Dated", blueprint_date: "2026-11", domains };
    await site.importBank({ exams: [exam] });
    await upload("dated", sheet([1, "Is this old?", "A", "b"]));
    const file = sheet([1, "Is this old?", "A", ""], [2, "Is this new?", "A", ""]);
    await assert.rejects(upload("dated", file), /Error 1 of 1: no domain of dated/);
    const report = await assay(["import", "-", "--exam", "dated", "--skip-invalid"], file);
    assert.match(report, /0 added, 0 changed, 1 unchanged/);
  });

  it("as drafts shows learners neither its exam nor its set until it is published", async () => {
    const file = sheet(["unseen", "Is this a secret?"]);
    const sets = [{ id: "surprise", title: "Surprise", questions: ["unseen"] }];
    await upload("surprise", file, "draft=true", (bank) => ({ ...bank, sets }));
    const page = (path) => fetch(site.url + path);
    const learner = await site.guest();
    for (const path of ["/exams", "/sets"]) {
      assert.doesNotMatch(JSON.stringify(await learner.list(path)), /surprise/i);
      assertProblem(await learner.request("GET", `${path}/surprise`), 404, "not_found");
      assert.equal((await page(`${path}/surprise`)).status, 404);
      assert.match(JSON.stringify(await site.admin.list(path)), /surprise/);
    }
    for (const view of ["readiness", "dashboard", "plans"]) {
      assertProblem(await learner.request("GET", `/me/${view}/surprise`), 404, "not_found");
    }
    assertProblem(await learner.request("POST", "/mocks", { exam: "surprise" }), 404, "not_found");
    assert.equal((await page("/exams/surprise/main")).status, 404);
    for (const path of ["/", "/sitemap.xml"]) {
      assert.doesNotMatch(await (await page(path)).text(), /surprise/i);
    }
    await assay(["import", "-", "--exam", "surprise"], file);
    assert.equal((await learner.get("/exams/surprise")).published_questions, 1);
    assert.deepEqual((await learner.get("/sets/surprise")).questions, ["unseen"]);
  });

  it("changes nothing about another exam, whatever the sheets hold (seed 7)", async () => {
    const dice = new Dice(7);
    const exams = ["red", "green", "blue"];
    const texts = ["Is 20 + 4 even?", "Is 20 - 4 even?", "Is 21 + 4 even?"];
    /** All that a learner of each exam can tell, option ids and keys included. */
    async function view() {
      const { questions, exams: blueprints } = await site.admin.get("/admin/export");
      const viewOf = async (exam) => ({
        blueprint: blueprints.find(({ id }) => id === exam),
        shown: (await published(exam)).map(({ id, options }) => ({ id, options })),
        stored: questions
          .map((one) => ({ ...one, topics: one.topics?.filter((t) => t.startsWith(`${exam}/`)) }))
          .filter(({ topics }) => topics?.length),
      });
      return Promise.all(exams.map(viewOf));
    }
    const seen = new Set();
    let before = await view();
    for (let step = 0; step < 40; step++) {
      const target = dice.below(exams.length);
      const names = dice.shuffled(["n1", "n2", "red-n1", "", ""]);
      const rows = dice
        .shuffled(texts)
        .slice(dice.below(texts.length))
        .map((stem, i) => [names[i], stem, dice.oneIn(5) ? "B" : "A", dice.pick(["Odd", "Even"])]);
      const flags = ["prune", "draft", "accept_guesses", "regrade"].filter(() => dice.oneIn(3));
      const query = flags.map((flag) => `${flag}=true`).join("&");
      const { changes } = await upload(exams[target], sheet(...rows), query);
      const where = `step ${step}: ${exams[target]} ${query} ${JSON.stringify(rows)}`;
      const after = await view();
      assert.deepEqual(after.toSpliced(target, 1), before.toSpliced(target, 1), where);
      if (!flags.includes("draft")) {
        const again = await upload(exams[target], sheet(...rows), "dry_run=true");
        assert.deepEqual(counts(again), [0, 0, rows.length], where);
        if (flags.includes("prune")) assert.equal(after[target].shown.length, rows.length, where);
      }
      for (const { other_exams, copied_from } of changes) {
        if (other_exams) seen.add(copied_from ? "copied" : "shared");
      }
      before = after;
    }
    assert.deepEqual([...seen].sort(), ["copied", "shared"]);
  });
});
