import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { behindLock, idOf } from "../support/accounts.js";
import { assertProblem } from "../support/client.js";
import { Dice } from "../support/dice.js";
import { exam } from "../support/samples.js";
import { useSite } from "../support/site.js";
import {
  addDays,
  answerAll,
  backdate,
  filed,
  noonGuest,
  numbered,
  setZone,
  sit,
  zoneAt,
} from "../support/studying.js";

const path = "/me/plans/sample";
const setGoal = (learner, minutes_per_day, exam_date) =>
  learner.call("PUT", path, { minutes_per_day, exam_date });
const start = (learner) => learner.request("POST", `${path}/runs`, {});
const questionsOf = (run) => run.items.map(({ question }) => question.id);
const leftOf = (run) => questionsOf({ items: run.items.filter(({ answer }) => !answer) });
const toGo = ({ reviews, unseen }) => reviews + unseen;
const mix = ({ due, reviews, unseen }) => [due, reviews, unseen];

describe("the day's plan", () => {
  const site = useSite();
  const formats = numbered("f", 14);
  const clusters = numbered("c", 8);
  const shared = clusters.slice(0, 5);
  const elsewhere = numbered("e", 3);

  async function withDue(ids) {
    const learner = await noonGuest(site);
    await answerAll(learner, ids, "wrong");
    await backdate(site, learner, "1 day");
    return learner;
  }

  before(() =>
    site.importBank({
      exams: [exam, { ...exam, id: "second" }],
      sets: [{ id: "pair", title: "A pair", questions: ["f0", "f13"] }],
      questions: [
        ...filed(formats, "sample/formats"),
        ...filed(shared, "sample/clusters", "second/formats"),
        ...filed(clusters.slice(shared.length), "sample/clusters"),
        ...filed(elsewhere, "second/clusters"),
      ],
    }),
  );

  it("keeps a mock's worth of each domain unseen, and then says why it has nothing", async () => {
    const learner = await noonGuest(site);
    const plan = await learner.get(path);
    assert.deepEqual([plan.minutes_per_day, plan.target, plan.days_left], [30, 20, null]);
    assert.deepEqual(
      plan.domains.map(({ unseen }) => unseen),
      [11, 7],
    );
    const { body: run } = await start(learner);
    await answerAll(learner, questionsOf(run), "right", { run: run.id });
    assertProblem(await start(learner), 409, "no_questions", /kept for a mock/);
    assert.equal((await learner.get("/me/readiness/sample")).unseen, "last_mock");
    const mock = await learner.post("/mocks", { exam: "sample" });
    assert.equal((await learner.post(`/mocks/${mock.id}/submit`)).unseen.questions, 4);
  });

  it("gives half to the most overdue reviews, and all of it just before the exam", async () => {
    const learner = await withDue(formats.slice(0, 5));
    const plan = await setGoal(learner, 6);
    assert.deepEqual(mix(plan), [5, 2, 2]);
    assert.deepEqual(mix(await setGoal(learner, 6, addDays(plan.today, 3))), [5, 4, 0]);
    assert.deepEqual(mix(await setGoal(learner, 6, addDays(plan.today, 4))), [5, 2, 2]);
    const chosen = questionsOf((await start(learner)).body);
    assert.equal(chosen.length, 4);
    assert.deepEqual(chosen.filter((id) => formats.slice(0, 5).includes(id)).sort(), ["f0", "f1"]);
  });

  it("draws unseen questions from where the most marks are to be gained", async () => {
    const domains = exam.domains.map((domain) => ({ ...domain, weight: 50 }));
    const [known, unknown] = [numbered("known", 12), numbered("unknown", 12)];
    await site.importBank({
      exams: [{ ...exam, id: "even", domains }],
      questions: [...filed(known, "even/formats"), ...filed(unknown, "even/clusters")],
    });
    const learner = await noonGuest(site);
    await answerAll(learner, known.slice(0, 5), "right");
    await answerAll(learner, unknown.slice(0, 5), "wrong");
    const plan = await learner.call("PUT", "/me/plans/even", { minutes_per_day: 16 });
    assert.deepEqual(plan.domains, [{ id: "clusters", title: "Clusters", unseen: 1 }]);
    assert.equal((await learner.get(path)).answered_today, 0);
  });

  it("resumes today's run until it is done, and stops at the day's target", async () => {
    const learner = await noonGuest(site);
    await setGoal(learner, 3);
    const { status, body: run } = await start(learner);
    const [first, second] = questionsOf(run);
    await answerAll(learner, [first], "right", { run: run.id });
    const resumed = await start(learner);
    assert.deepEqual([status, resumed.status, resumed.body.id], [201, 200, run.id]);
    const plan = await learner.get(path);
    assert.deepEqual([plan.run, plan.answered_today, plan.unseen], [run.id, 1, 1]);
    assert.equal((await (await noonGuest(site)).get(path)).run, null);

    await answerAll(learner, [second], "right", { run: run.id });
    assertProblem(await start(learner), 409, "no_questions", /done today's/);
    await backdate(site, learner, "1 day");
    assert.equal((await start(learner)).status, 201);
  });

  it("plans no question twice in a day, so finishing the run leaves nothing to go", async () => {
    const learner = await noonGuest(site);
    const missed = formats.slice(0, 5);
    await answerAll(learner, missed, "wrong");
    await backdate(site, learner, "1 hour");
    assert.deepEqual(mix(await setGoal(learner, 15)), [5, 0, 5]);
    const { body: run } = await start(learner);
    await answerAll(learner, questionsOf(run), "wrong", { run: run.id });
    await backdate(site, learner, "1 hour");
    const plan = await learner.get(path);
    assert.deepEqual([...mix(plan), plan.answered_today, plan.run], [10, 0, 0, 10, null]);
  });

  it("is done with the run, even if a question was retired from it", async () => {
    await site.importBank({
      exams: [{ ...exam, id: "shrinking" }],
      questions: filed(numbered("s", 8), "shrinking/formats"),
    });
    const learner = await noonGuest(site);
    await learner.call("PUT", "/me/plans/shrinking", { minutes_per_day: 3 });
    const run = await learner.post("/me/plans/shrinking/runs");
    const [kept, retired] = questionsOf(run);
    await site.admin.post(`/admin/questions/${retired}/retire`);
    assert.equal(toGo(await learner.get("/me/plans/shrinking")), 1);
    await answerAll(learner, [kept], "right", { run: run.id });
    assert.equal(toGo(await learner.get("/me/plans/shrinking")), 0);
    await site.admin.post(`/admin/questions/${kept}/retire`);
    assert.equal((await learner.get("/me/plans/shrinking")).answered_today, 1);
  });

  it("keeps an ended run's length, whatever is retired or brought back later", async () => {
    await site.importBank({
      exams: [{ ...exam, id: "settled" }],
      questions: filed(numbered("t", 12), "settled/formats"),
    });
    const endings = [
      (learner, run) => learner.post(`/runs/${run.id}/finish`),
      (learner) => learner.call("PUT", "/me/plans/settled", { minutes_per_day: 1 }),
    ];
    for (const end of endings) {
      const learner = await noonGuest(site);
      await learner.call("PUT", "/me/plans/settled", { minutes_per_day: 6 });
      const run = await learner.post("/me/plans/settled/runs");
      const [answered, early, late, kept] = questionsOf(run);
      await answerAll(learner, [answered], "right", { run: run.id });
      await site.admin.post(`/admin/questions/${early}/retire`);
      await end(learner, run);
      await site.admin.post(`/admin/questions/${late}/retire`);
      await learner.post(`/runs/${run.id}/finish`);
      await site.admin.post(`/admin/questions/${early}/publish`);
      const ended = await learner.get(`/runs/${run.id}`);
      const [listed] = await learner.list("/me/runs");
      assert.deepEqual(questionsOf(ended), [answered, late, kept]);
      assert.deepEqual([ended.length, listed.length], [3, 3]);
    }
  });

  it("fits an open run to a new goal, and leaves a finished one as it was", async () => {
    const learner = await noonGuest(site);
    await setGoal(learner, 9);
    const { body: run } = await start(learner);
    const [first, ...planned] = questionsOf(run);
    await answerAll(learner, [first], "right", { run: run.id });
    async function leftAfter(minutes) {
      const plan = await setGoal(learner, minutes);
      const left = leftOf(await learner.get(`/runs/${run.id}`));
      assert.deepEqual([plan.run, toGo(plan)], [run.id, left.length]);
      return left;
    }
    assert.deepEqual(await leftAfter(9), planned);
    const more = await leftAfter(24);
    assert.deepEqual([more.length, more.slice(0, 5)], [15, planned]);
    const fewer = await leftAfter(4);
    assert.deepEqual([fewer.length, fewer], [2, more.filter((id) => fewer.includes(id))]);

    await answerAll(learner, fewer, "right", { run: run.id });
    const finished = await learner.get(`/runs/${run.id}`);
    assert.equal(toGo(await setGoal(learner, 6)), 1);
    assert.deepEqual(await learner.get(`/runs/${run.id}`), finished);
    const { status, body: extra } = await start(learner);
    assert.deepEqual([status, extra.length], [201, 1]);
    assert.equal(toGo(await setGoal(learner, 1)), 0);
    assert.equal((await learner.get(`/runs/${extra.id}`)).state, "finished");
  });

  it("refuses an answer to a question that a new goal is taking out of the run", async () => {
    const learner = await noonGuest(site);
    await answerAll(learner, ["f0", "f1"], "wrong");
    await backdate(site, learner, "1 day");
    const { today } = await learner.get(path);
    await setGoal(learner, 3, addDays(today, 1));
    const { body: run } = await start(learner);
    const { version, options } = await learner.get("/questions/f1");
    const body = { version, options: [options[0].id], run: run.id };
    const goal = { minutes_per_day: 1, exam_date: addDays(today, 1) };
    const lock = `select from users where id = ${await idOf(learner)} for no key update`;
    const [changed, answered] = await behindLock(site, lock, [
      () => learner.request("PUT", path, goal),
      () => learner.request("POST", "/questions/f1/answers", body),
    ]);
    assert.deepEqual([toGo(changed.body), answered.body.field], [1, "run"]);
    assert.deepEqual(questionsOf(await learner.get(`/runs/${run.id}`)), ["f0"]);
  });

  for (const seed of [1, 2, 3]) {
    it(`agrees with its run and the queue after any history (seed ${seed})`, async () => {
      const dice = new Dice(seed);
      const learner = await noonGuest(site);
      const text = () => dice.pick(["right", "wrong"]);
      const some = (ids) => dice.shuffled(ids).slice(0, 1 + dice.below(4));
      const anyExam = () => dice.pick(["sample", "sample", "second"]);
      const plan = (id) => learner.get(`/me/plans/${id}`);

      /** Gives today's run, if there is anything to go. */
      async function checkAgreement(id) {
        const [card, dashboard, counts, queue] = await Promise.all([
          plan(id),
          learner.get(`/me/dashboard/${id}`),
          learner.get(`/question-counts?exam=${id}`),
          learner.list(`/me/reviews?exam=${id}`),
        ]);
        const listed = queue.filter(({ due }) => due).length;
        assert.deepEqual([dashboard.due, counts.due, listed], [card.due, card.due, card.due]);
        const soon = queue.filter((one) => !one.in_open_mock && one.due_in_days < 14);
        assert.deepEqual(
          dashboard.coming_due.flatMap(({ day, reviews }) => Array(reviews).fill(day)),
          soon.map((one) => addDays(card.today, one.due_in_days)).sort(),
        );
        if (card.days_left > 0) assert.ok(queue.every((one) => one.due_in_days < card.days_left));

        const { status, body: run } = await learner.request("POST", `/me/plans/${id}/runs`, {});
        assert.equal(status, toGo(card) === 0 ? 409 : card.run ? 200 : 201);
        if (status === 409) return null;
        const left = run.items.filter(({ answer }) => !answer);
        const unseen = left.filter((item) => !queue.some((r) => r.question === item.question.id));
        assert.deepEqual([card.reviews, card.unseen], [left.length - unseen.length, unseen.length]);
        assert.deepEqual(
          card.domains.flatMap((one) => Array(one.unseen).fill(`${id}/${one.id}`)).sort(),
          unseen.map(({ topic }) => topic).sort(),
        );
        assert.deepEqual(await plan(id), { ...card, run: run.id });
        return run;
      }

      const moves = [
        () => answerAll(learner, some([...formats, ...clusters, ...elsewhere]), text()),
        () => sit(learner, { exam: anyExam() }, [text(), text()]),
        () => setZone(learner, zoneAt(dice.pick([1, 7, 12, 18]))),
        () => backdate(site, learner, dice.pick(["15 minutes", "1 day", "3 days"])),
        () => backdate(site, learner, "1 day"),
        async () => {
          const id = anyExam();
          const days = dice.pick([null, -1, 0, 1, 2, 6]);
          await learner.call("PUT", `/me/plans/${id}`, {
            minutes_per_day: 1 + dice.below(15),
            exam_date: days === null ? null : addDays((await plan(id)).today, days),
          });
        },
        async () => {
          const mock = await learner.post("/mocks", { exam: anyExam() });
          await checkAgreement(anyExam());
          await learner.call("DELETE", `/mocks/${mock.id}`);
        },
        async () => {
          const run = await checkAgreement(anyExam());
          if (!run) return;
          await answerAll(learner, some(leftOf(run)), text(), { run: run.id });
          if (dice.oneIn(3)) await learner.post(`/runs/${run.id}/finish`);
        },
      ];
      for (let round = 0; round < 6; round++) {
        for (let step = 0; step < 4; step++) await dice.pick(moves)();
        const id = anyExam();
        const run = await checkAgreement(id);
        if (run) await answerAll(learner, leftOf(run), text(), { run: run.id });
        assert.equal(toGo(await plan(id)), 0, `round ${round}`);
      }
      assert.equal((await site.admin.post("/admin/rebuilds", { dry_run: true })).corrected, 0);
    });
  }

  it("is for the exam whose date is soonest, or else that of the latest answer", async () => {
    const learner = await noonGuest(site);
    const studied = async () => (await learner.get("/me/studied-exam")).exam;
    assert.equal(await studied(), null);
    const { today } = await setGoal(learner, 30);
    assert.equal(await studied(), "sample");
    await learner.answer("e0", "right");
    await learner.answer(shared[0], "right");
    assert.equal(await studied(), "second");
    await sit(learner, { exam: "sample" }, ["right"]);
    assert.equal(await studied(), "sample");

    await learner.answer("e1", "right");
    for (const [days, expected] of [
      [9, "sample"],
      [0, "sample"],
      [-1, "second"],
      [9, "sample"],
    ]) {
      await setGoal(learner, 30, addDays(today, days));
      assert.equal(await studied(), expected, `${days} days ahead`);
    }
    await learner.answer("f0", "right");
    const sooner = { minutes_per_day: 30, exam_date: addDays(today, 8) };
    await learner.call("PUT", "/me/plans/second", sooner);
    assert.equal(await studied(), "second");
  });

  it("starts one run when asked twice at once", async () => {
    const learner = await noonGuest(site);
    const lock = `select from users where id = ${await idOf(learner)} for update`;
    const replies = await behindLock(site, lock, [() => start(learner), () => start(learner)]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 201]);
  });

  it("leaves out the questions of an open mock", async () => {
    const learner = await withDue(["f0", "f1"]);
    await learner.post("/mocks", { set: "pair" });
    assert.deepEqual(mix(await setGoal(learner, 1440)), [1, 1, 15]);
    const chosen = questionsOf((await start(learner)).body);
    assert.deepEqual(
      ["f0", "f1", "f13"].filter((id) => chosen.includes(id)),
      ["f1"],
    );
  });

  it("refuses a bad goal and keeps the old one", async () => {
    const learner = await noonGuest(site);
    const kept = await setGoal(learner, 45, "9999-12-31");
    const dates = ["2027-02-29", "0000-01-01", "2027-13-01", "2027-1-1", "tomorrow", "", 20270101];
    for (const change of [
      ...dates.map((exam_date) => ({ exam_date })),
      ...[0, 1441, 1.5, null].map((minutes_per_day) => ({ minutes_per_day })),
    ]) {
      const reply = await learner.request("PUT", path, { minutes_per_day: 5, ...change });
      assert.equal(reply.body.field, Object.keys(change)[0], reply.text);
    }
    assert.deepEqual(await learner.get(path), kept);
    assert.equal((await setGoal(learner, 45, null)).exam_date, null);
  });

  it("stores no goal for an unknown exam, however long its id", async () => {
    const learner = await site.guest();
    for (const id of ["nope", numbered("", 1100).reverse().join("")]) {
      const reply = await learner.request("PUT", `/me/plans/${id}`, { minutes_per_day: 5 });
      assertProblem(reply, 404, "not_found");
    }
    const stored = `select count(*) from study_goals where user_id = ${await idOf(learner)}`;
    assert.equal(site.sql(stored), "0");
  });
});
