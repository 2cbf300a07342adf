import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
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
  zoneAt,
} from "../support/studying.js";

const queue = (learner) => learner.list("/me/reviews?exam=sample");
const gapS = (review) => (Date.parse(review.due_at) - Date.parse(review.reviewed_at)) / 1000;
const questionsOf = (run) => run.items.map(({ question }) => question.id).sort();

describe("the review queue", () => {
  const site = useSite();
  const ids = numbered("q", 8);

  before(() =>
    site.importBank({
      exams: [exam, { ...exam, id: "second" }],
      questions: [
        ...filed([...ids, "doomed"], "sample/formats"),
        ...filed(["elsewhere"], "second/formats"),
        ...filed(["shared"], "sample/formats", "second/formats"),
      ],
    }),
  );

  it("treats a guess as wrong, brings an unsure answer back sooner, and lists by date", async () => {
    const learner = await site.guest();
    await answerAll(learner, ["q0"], "right", { confidence: "sure" });
    await answerAll(learner, ["q1"], "right");
    await answerAll(learner, ["q2"], "right", { confidence: "unsure" });
    await answerAll(learner, ["q3"], "right", { confidence: "guessing" });
    await answerAll(learner, ["q4"], "wrong", { confidence: "sure" });
    const reviews = await learner.list("/me/reviews?limit=2");
    assert.deepEqual(
      reviews.map(({ question }) => question),
      ["q3", "q4", "q2", "q0", "q1"],
    );
    const [guessed, wrong, unsure, sure, unmarked] = reviews.map(gapS);
    assert.deepEqual([guessed, wrong, unmarked], [600, 600, sure]);
    assert.ok(wrong < unsure && unsure < sure);
    assert.ok(reviews.every(({ due }) => !due));
  });

  it("waits longer after each timely success, and less after a lapse", async () => {
    const learner = await site.guest();
    const gaps = [];
    for (const text of ["right", "right", "right", "wrong"]) {
      await learner.answer("q0", text);
      gaps.push(gapS((await queue(learner))[0]));
      await backdate(site, learner, `${gaps.at(-1)} seconds`);
    }
    assert.ok(gaps[0] < gaps[1] && gaps[1] < gaps[2] && gaps[3] < gaps[1], String(gaps));
  });

  it("has all of today's due from the morning, by the learner's own clock", async () => {
    const learner = await noonGuest(site);
    await learner.answer("q0", "right");
    await backdate(site, learner, `${gapS((await queue(learner))[0]) - 5 * 3600} seconds`);
    const dueEverywhere = async () => [
      Number((await queue(learner))[0].due),
      (await learner.get("/me/plans/sample")).due,
      (await learner.get("/me/dashboard/sample")).due,
      (await learner.get("/question-counts")).due,
    ];
    assert.deepEqual(await dueEverywhere(), [1, 1, 1, 1]);
    await setZone(learner, zoneAt(21));
    assert.deepEqual(await dueEverywhere(), [0, 0, 0, 0]);
  });

  it("brings back today's miss only when its ten minutes are up", async () => {
    const learner = await noonGuest(site);
    await learner.answer("q0", "wrong");
    await backdate(site, learner, "5 minutes");
    assert.equal((await queue(learner))[0].due, false);
    await backdate(site, learner, "6 minutes");
    assert.equal((await queue(learner))[0].due, true);
  });

  it("spreads reviews over the days before the exam, but not for a date that has passed", async () => {
    const learner = await noonGuest(site);
    for (const wait of ["10 days", "40 days", "8 days"]) {
      await answerAll(learner, ids, "right");
      await backdate(site, learner, wait);
    }
    const { today } = await learner.get("/me/plans/sample");
    const setDate = (days) =>
      learner.call("PUT", "/me/plans/sample", {
        minutes_per_day: 30,
        exam_date: addDays(today, days),
      });
    const coming = async () => (await learner.get("/me/dashboard/sample")).coming_due;
    assert.deepEqual(await coming(), []);
    await setDate(10);
    assert.deepEqual(
      (await coming()).map(({ day }) => day),
      [5, 6, 7, 8, 9].map((days) => addDays(today, days)),
    );
    assert.equal((await setDate(-1)).due, 0);
    assert.equal((await setDate(1)).due, 8);
    await learner.answer("q0", "right");
    assert.equal((await setDate(1)).due, 7);
  });

  it("leaves no review for after an exam that is near, wherever its date is moved", async () => {
    const learner = await noonGuest(site);
    await answerAll(learner, ids, "right");
    await backdate(site, learner, "10 days");
    await answerAll(learner, ids, "right");
    const { today } = await learner.get("/me/plans/sample");
    const unhurried = await queue(learner);
    async function withExamIn(days) {
      const goal = { minutes_per_day: 30, exam_date: addDays(today, days) };
      await learner.call("PUT", "/me/plans/sample", goal);
      return queue(learner);
    }
    const waits = (reviews) => [...new Set(reviews.map((one) => one.due_in_days))];
    assert.ok(waits(unhurried)[0] > 7);
    assert.deepEqual(waits(await withExamIn(2)), [1]);
    assert.deepEqual(waits(await withExamIn(4)), [1, 2, 3]);
    const onTheEve = await withExamIn(1);
    assert.deepEqual([waits(onTheEve), onTheEve.some(({ due }) => due)], [[0], false]);
    assert.deepEqual(await withExamIn(0), unhurried);
    assert.deepEqual(await withExamIn(-1), unhurried);
  });

  it("gives a question of two exams one due time, before whichever comes first", async () => {
    const learner = await noonGuest(site);
    await answerAll(learner, ["shared", "elsewhere"], "right");
    const { today } = await learner.get("/me/plans/sample");
    const goal = { minutes_per_day: 30, exam_date: addDays(today, 2) };
    await learner.call("PUT", "/me/plans/sample", goal);
    await backdate(site, learner, "1 day");
    const [shared, elsewhere] = await learner.list("/me/reviews");
    assert.deepEqual([shared.question, shared.due_in_days < 2], ["shared", true]);
    assert.ok(elsewhere.due_in_days >= 2);
    assert.deepEqual(await queue(learner), [shared]);
    assert.deepEqual(await learner.list("/me/reviews?exam=second"), [shared, elsewhere]);
  });

  it("holds only the caller's published questions, of the exam if one is named", async () => {
    const learner = await site.guest();
    await answerAll(learner, ["q0", "doomed", "elsewhere"], "wrong");
    await site.admin.post("/admin/questions/doomed/retire");
    const listed = async (query) =>
      (await learner.list(`/me/reviews${query}`)).map(({ question }) => question);
    assert.deepEqual(await listed(""), ["q0", "elsewhere"]);
    assert.deepEqual(await listed("?exam=second"), ["elsewhere"]);
    assert.deepEqual(await queue(await site.guest()), []);
  });

  it("refuses a cursor that it could not have given", async () => {
    const reply = await (await site.guest()).request("GET", "/me/reviews?cursor=-1");
    assert.equal(reply.body.field, "cursor", reply.text);
  });

  it("narrows a run to what is due, or was last wrong and marked sure", async () => {
    const learner = await noonGuest(site);
    await answerAll(learner, ["q0", "q1"], "wrong", { confidence: "sure" });
    await answerAll(learner, ["q2"], "wrong", { confidence: "unsure" });
    await backdate(site, learner, "1 hour");
    await answerAll(learner, ["q1"], "right", { confidence: "sure" });
    await answerAll(learner, ["q3"], "wrong", { confidence: "sure" });
    const narrowed = async (...only) => questionsOf(await learner.post("/runs", { only }));
    assert.deepEqual(await narrowed("due"), ["q0", "q2"]);
    assert.deepEqual(await narrowed("overconfident"), ["q0", "q3"]);
    assert.deepEqual(await narrowed("due", "overconfident"), ["q0"]);
    const stranger = await site.guest();
    assertProblem(await stranger.request("POST", "/runs", { only: ["due"] }), 409, "no_questions");
    const { due, overconfident } = await site.anonymous.get("/question-counts");
    assert.deepEqual([due, overconfident], [0, 0]);
  });

  it("follows a guest into an account that has none of its own", async () => {
    const account = { username: "traveller", password: "a long enough password" };
    await site.anonymous.post("/users", account);
    const guest = await site.guest();
    await setZone(guest, "Asia/Tokyo");
    const { token } = await guest.post("/sessions", account);
    guest.token = token;
    assert.equal((await guest.get("/me/preferences")).time_zone, "Asia/Tokyo");
  });

  it("takes a zone's IANA name in any case, and nothing else", async () => {
    const learner = await site.guest();
    assert.deepEqual(await learner.get("/me/preferences"), { time_zone: "UTC" });
    await setZone(learner, "asia/kathmandu");
    const others = ["", "Mars/Olympus", "+05:30", "UTC+3", "PDT", "CET", "%", 3];
    const systemFiles = ["localtime", "posixrules", "Factory", "posix/Europe/Paris"];
    for (const time_zone of [...others, ...systemFiles]) {
      const reply = await learner.request("PUT", "/me/preferences", { time_zone });
      assert.equal(reply.body.field, "time_zone", reply.text);
    }
    assert.deepEqual(await setZone(learner, undefined), { time_zone: "Asia/Kathmandu" });
  });
});
