import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { idOf, password, signUp } from "../support/accounts.js";
import { assertProblem, Client } from "../support/client.js";
import { eventually } from "../support/programs.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { save, submit } from "../support/sitting.js";
import {
  answerAll,
  backdate,
  filed,
  numbered,
  setZone,
  sharedUpdate,
  sit,
} from "../support/studying.js";

const readiness = (learner, id = "sample") => learner.get(`/me/readiness/${id}`);
const byDomain = (view, key) => view.domains.map((domain) => domain[key]);

const keyed = (id, key, topics) =>
  question(id, {
    topics,
    options: ["wrong", "right", "other"].map((text) => ({ text, correct: text === key })),
  });

async function signIn(site, guest, username) {
  return new Client(site.url, (await guest.post("/sessions", { username, password })).token);
}

describe("readiness", () => {
  const site = useSite();
  const formats = numbered("f", 36);
  const clusters = numbered("c", 6);

  /** An exam like the sample, with `count` questions in its first domain. */
  async function addExam(id, count, changes = {}) {
    const ids = numbered(`${id}-`, count);
    await site.importBank({
      exams: [{ ...exam, id, ...changes }],
      questions: filed(ids, `${id}/formats`),
    });
    return ids;
  }

  before(() =>
    site.importBank({
      exams: [exam],
      questions: [...filed(formats, "sample/formats"), ...filed(clusters, "sample/clusters")],
    }),
  );

  it("says where everyone starts before any answer", async () => {
    const view = await readiness(await site.guest());
    assert.deepEqual(
      [view.answered, view.provisional, view.coverage, view.unseen, view.trend],
      [0, true, 0, "plenty", null],
    );
    assert.deepEqual(byDomain(view, "places"), [3, 1]);
    // An even chance of knowing, less a little for gaps, and one in four of guessing otherwise.
    assert.equal(view.score.toFixed(2), "0.62");
    assert.match(view.explanation, /where everyone starts/);
  });

  it("is provisional for 39 answers, and high or low when all are right or wrong", async () => {
    const [strong, weak] = [await site.guest(), await site.guest()];
    const ids = [...formats, ...clusters];
    await Promise.all([
      answerAll(strong, ids.slice(0, 39), "right"),
      answerAll(weak, ids, "wrong"),
    ]);
    const early = await readiness(strong);
    assert.deepEqual([early.answered, early.provisional, early.coverage], [39, true, 1]);
    assert.match(early.explanation, /provisional until you have answered 40/);
    await strong.answer(ids[39], "right");
    const [high, low] = [await readiness(strong), await readiness(weak)];
    assert.deepEqual([high.provisional, high.unseen, low.unseen], [false, "last_mock", "none"]);
    assert.ok(high.pass_probability > 0.85 && low.pass_probability < 0.25);
    assert.match(low.explanation, /No unseen questions are left/);
    for (const domain of [...high.domains, ...low.domains]) {
      assert.ok(domain.mastery_low < domain.mastery && domain.mastery < domain.mastery_high);
    }
  });

  it("takes none of eight for a gap, however well the rest went", async () => {
    const [known, gap] = [numbered("known", 20), numbered("gap", 8)];
    const options = ["right", "wrong", "other", "fourth"].map((text, place) => ({
      text,
      correct: place === 0,
    }));
    await site.importBank({
      exams: [{ ...exam, id: "skipped" }],
      questions: [...filed(known, "skipped/formats"), ...filed(gap, "skipped/clusters")].map(
        (one) => ({ ...one, options }),
      ),
    });
    const learner = await site.guest();
    await answerAll(learner, known.slice(1), "right");
    await answerAll(learner, [known[0], ...gap], "wrong");
    await answerAll(learner, gap, "right");
    const view = await readiness(learner, "skipped");
    assert.deepEqual(byDomain(view, "answered"), [20, 8]);
    assert.deepEqual(byDomain(view, "right"), [19, 0]);
    const [high, low] = byDomain(view, "mastery");
    assert.ok(high > 0.75 && low < 0.45, `${high} and ${low}`);
  });

  it("stays put on a repeat, even after others have moved the difficulties", async () => {
    const learner = await site.guest();
    await answerAll(learner, ["f0", "c0"], "wrong");
    const first = await readiness(learner);
    const newcomer = await readiness(await site.guest());
    await eventually("a newcomer's forecast to move", async () => {
      await answerAll(await site.guest(), ["f0", "f1"], "right");
      await sharedUpdate(site);
      return (await readiness(await site.guest())).score !== newcomer.score;
    });
    await answerAll(learner, ["f0", "c0", "f0"], "right");
    assert.deepEqual(await readiness(learner), first);
  });

  it("counts the answered questions of a finished mock, and of no other", async () => {
    await addExam("mocked", 4);
    const learner = await site.guest();
    const standing = async () => {
      const { answered, unseen } = await readiness(learner, "mocked");
      return [answered, (await learner.get("/question-counts?exam=mocked")).unseen, unseen];
    };
    const discarded = await learner.post("/mocks", { exam: "mocked" });
    await save(learner, discarded, 1, ["right"]);
    assert.equal((await readiness(learner, "mocked")).answered, 0);
    await learner.call("DELETE", `/mocks/${discarded.id}`);
    assert.deepEqual(await standing(), [0, 4, "last_mock"]);

    const mock = await sit(learner, { exam: "mocked" }, ["right", "wrong", "right"]);
    await learner.request("POST", `/mocks/${mock.id}/submit`, {});
    assert.deepEqual(await standing(), [3, 1, "last_mock"]);

    const late = await learner.post("/mocks", { exam: "mocked" });
    for (const position of [1, 2, 3, 4]) await save(learner, late, position, ["right"]);
    site.sql(`update mocks set deadline = now() where id = '${late.id}'`);
    assert.deepEqual(await standing(), [4, 0, "none"]);
  });

  it("copes with a domain that has no questions, or no weight", async () => {
    const learner = await site.guest();
    await answerAll(learner, await addExam("gappy", 3), "right");
    const view = await readiness(learner, "gappy");
    assert.deepEqual([byDomain(view, "has_questions"), view.coverage], [[true, false], 0.75]);
    assert.ok(view.domains[1].mastery > 0.625 && view.domains[1].mastery < view.domains[0].mastery);

    const domains = [
      { ...exam.domains[0], weight: 0 },
      { ...exam.domains[1], weight: 100 },
    ];
    await answerAll(learner, await addExam("lopsided", 2, { domains }), "right");
    const lopsided = (await learner.get("/me/dashboard/lopsided")).readiness;
    assert.deepEqual([byDomain(lopsided, "places"), lopsided.coverage], [[0, 4], 0]);
    assert.equal(lopsided.domains[0].marks_to_gain, 0);

    const bare = { exams: [{ ...exam, id: "bare", domains: [] }] };
    const refusal = await site.admin.request("POST", "/admin/imports", bare);
    assertProblem(refusal, 422, "invalid_bank", /at least one domain/);
  });

  it("counts a question once in each of its exams", async () => {
    await site.importBank({
      exams: ["left", "null"].map((id) => ({ ...exam, id })),
      questions: filed(["shared"], "left/formats", "left/clusters", "null/formats"),
    });
    const learner = await site.guest();
    await learner.answer("shared", "right");
    assert.deepEqual(byDomain(await readiness(learner, "left"), "answered"), [0, 1]);
    assert.deepEqual(byDomain(await readiness(learner, "null"), "answered"), [1, 0]);
    assert.equal((await readiness(learner)).answered, 0);
  });

  it("keeps what a retired question showed, and does not count one as unseen", async () => {
    const [seen, unseen] = await addExam("ageing", 2);
    const learner = await site.guest();
    await learner.answer(seen, "right");
    const first = await readiness(learner, "ageing");
    for (const id of [seen, unseen]) await site.admin.post(`/admin/questions/${id}/retire`);
    const view = await readiness(learner, "ageing");
    assert.deepEqual([view.score, view.answered, view.unseen], [first.score, 1, "none"]);
    assert.deepEqual(byDomain(view, "has_questions"), [false, false]);
  });

  it("follows a changed blueprint", async () => {
    const learner = await site.guest();
    const ids = await addExam("shifting", 5);
    await answerAll(learner, ids, "right");
    const first = await readiness(learner, "shifting");
    const fresh = { id: "fresh", title: "Fresh", weight: 75 };
    await addExam("shifting", 5, { domains: [{ ...exam.domains[0], weight: 25 }, fresh] });
    const view = await readiness(learner, "shifting");
    assert.deepEqual([byDomain(view, "places"), view.coverage], [[1, 3], 0.25]);
    assert.ok(view.score < first.score);

    await site.importBank({
      exams: [{ ...exam, id: "shifting", domains: [{ ...fresh, weight: 100 }] }],
      questions: filed(ids, "shifting/fresh"),
    });
    const moved = await readiness(learner, "shifting");
    assert.equal(moved.answered, 5);
    assert.ok(moved.score > 0.625, "the overall ability carries over");
  });

  it("is corrected by a regrade, and not by a dry run of one", async () => {
    const publish = (key) => site.importBank({ questions: [keyed("k", key, ["fixed/formats"])] });
    await addExam("fixed", 1);
    await publish("wrong");
    const learner = await site.guest();
    const start = await readiness(learner, "fixed");
    await learner.answer("k", "right");
    const marked = await readiness(learner, "fixed");
    await publish("right");
    await site.admin.post("/admin/regrades", { dry_run: true });
    assert.deepEqual(await readiness(learner, "fixed"), marked);
    await site.admin.post("/admin/regrades");
    assert.ok(marked.score < start.score);
    assert.ok((await readiness(learner, "fixed")).score > start.score);
    assert.equal((await learner.list("/me/reviews"))[0].correct, true);
  });

  it("takes in a guest's answers at sign-in, with the earlier attempt as the first", async () => {
    const [guest, account] = [await site.guest(), await signUp(site, "merging")];
    await answerAll(guest, ["f0", "f1", "f2"], "wrong");
    await answerAll(account, ["f0", "f1", "f2", "c0"], "right");
    const own = await readiness(account);
    const merged = await readiness(await signIn(site, guest, "merging"));
    assert.deepEqual(byDomain(merged, "answered"), [3, 1]);
    assert.ok(merged.score < own.score - 0.1);
  });

  it("loses none of a learner's answers that arrive together, and doubles none", async () => {
    const learner = await site.guest();
    const ids = formats.slice(0, 8);
    await Promise.all([...ids, ...ids, ...ids].map((id) => learner.answer(id, "right")));
    assert.equal((await readiness(learner)).answered, 8);
    assert.equal((await site.admin.post("/admin/rebuilds", { dry_run: true })).corrected, 0);
  });

  it("is for a signed-in caller and a known exam", async () => {
    const learner = await site.guest();
    for (const view of ["readiness", "dashboard", "plans"]) {
      assertProblem(await learner.request("GET", `/me/${view}/nope`), 404, "not_found", /'nope'/);
      assert.equal((await site.anonymous.request("GET", `/me/${view}/sample`)).status, 401);
    }
  });

  it("shows how others chose from 20 first attempts, leaving repeats out", async () => {
    const [id] = await addExam("polled", 1);
    const voters = await Promise.all(numbered("", 20).map(() => site.guest()));
    const breakdown = () => sharedUpdate(site).then(() => voters[0].answer(id, "other"));
    await Promise.all(voters.slice(0, 19).map((v, n) => v.answer(id, n < 5 ? "wrong" : "right")));
    const early = await breakdown();
    assert.deepEqual([early.first_attempts, early.options[0].share], [undefined, undefined]);
    await voters[19].answer(id, "right");
    const { first_attempts, options } = await breakdown();
    const shares = Object.fromEntries(options.map(({ text, share }) => [text, share]));
    assert.deepEqual([first_attempts, shares], [20, { wrong: 0.25, right: 0.75, other: 0 }]);
    assert.doesNotMatch((await voters[0].request("GET", `/questions/${id}`)).text, /share/);
  });
});

describe("a rebuild", () => {
  const site = useSite();
  const ids = numbered("q", 14);
  const topics = [
    ["sample/formats"],
    ["sample/clusters", "second/formats"],
    ["sample/formats", "sample/clusters"],
    ["second/clusters"],
    [],
  ];
  const corrected = async (...flags) => {
    const { code, stdout, stderr } = await site.assay(["rebuild", "--json", ...flags]);
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout).corrected;
  };

  before(() =>
    site.importBank({
      exams: [exam, { ...exam, id: "second" }],
      questions: ids.map((id, n) => keyed(id, "right", topics[n % topics.length])),
    }),
  );

  it("corrects nobody after a random history", async () => {
    let state = 6;
    const pick = (items) => {
      state = (state * 48271) % 2147483647;
      return items[state % items.length];
    };
    const text = () => pick(["right", "right", "wrong", "other"]);
    const learners = [await signUp(site, "regular"), await site.guest(), await site.guest()];
    const practise = (learner) =>
      answerAll(learner, [pick(ids)], text(), {
        confidence: pick(["sure", "unsure", "guessing", undefined]),
      });
    const moves = [
      practise,
      practise,
      (learner) => Promise.all([practise(learner), practise(learner), practise(learner)]),
      (learner) => sit(learner, { exam: "sample" }, [text(), text(), text()]),
      async (learner) => {
        const mock = await learner.post("/mocks", { exam: "sample" });
        await save(learner, mock, 1, [text()]);
        site.sql(`update mock_items set chosen_at = chosen_at - interval '2 days'
                  where mock_id = '${mock.id}'`);
        await (pick([0, 1]) ? submit(learner, mock) : learner.call("DELETE", `/mocks/${mock.id}`));
      },
      async () => {
        const id = pick(ids.slice(6));
        await site.importBank({ questions: [keyed(id, text(), pick(topics))] });
        await site.admin.post("/admin/regrades");
      },
      async () => {
        await signIn(site, learners[2], "regular");
        learners[2] = await site.guest();
      },
      (learner) => setZone(learner, pick(["Pacific/Kiritimati", "Pacific/Pago_Pago", "UTC"])),
      (learner) => backdate(site, learner, `${pick([7, 30, 200])} hours`),
    ];
    for (let step = 0; step < 90; step++) {
      await pick(moves)(pick(learners));
      const report = await site.admin.post("/admin/rebuilds", { dry_run: true });
      assert.equal(report.corrected, 0, `after step ${step}`);
    }
    assert.ok(Number(site.sql("select count(*) from past_abilities")) > 2);
    for (const learner of learners) await learner.get("/me/dashboard/second");
  });

  it("finds and corrects each kind of damage", async () => {
    const learner = await site.guest();
    await answerAll(learner, ["q0", "q1"], "right");
    await backdate(site, learner, "2 days");
    await learner.answer("q2", "wrong");
    const own = `user_id = ${await idOf(learner)}`;
    const stored = () =>
      site.sql(`select r::text from reviews r where ${own} union all
                select (exam, day, model)::text from abilities where ${own} union all
                select p::text from past_abilities p where ${own} order by 1`);
    const sound = stored();
    for (const damage of [
      `update reviews set stability = 99 where ${own}`,
      `delete from reviews where ${own} and correct`,
      `update abilities set model = '3 1' where ${own}`,
      `delete from past_abilities where ${own}`,
      `insert into abilities select user_id, 'stray', model, day, basis from abilities
       where ${own} limit 1`,
    ]) {
      site.sql(damage);
      assert.deepEqual([await corrected("--dry-run"), await corrected()], [1, 1], damage);
      assert.equal(stored(), sound);
    }
  });

  it("goes through more accounts than one request takes", async () => {
    site.sql(`insert into users (username, role)
              select 'idle-' || n, 'learner' from generate_series(1, 510) as n`);
    const last = await site.guest();
    await last.answer("q0", "right");
    site.sql(`delete from reviews where user_id = ${await idOf(last)}`);
    assert.equal(await corrected(), 1);
  });

  it("refuses a bad cursor", async () => {
    for (const cursor of ["", "x", "-1", "9".repeat(30)]) {
      const reply = await site.admin.request("POST", "/admin/rebuilds", { cursor });
      assert.equal(reply.body.field, "cursor", reply.text);
    }
  });
});
