// What one request may cost, and what one account may hold.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { behindLock, idOf } from "../support/accounts.js";
import { exam } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { answerAll, filed, numbered } from "../support/studying.js";

describe("a bank with a set of more questions than a mock may hold", () => {
  const site = useSite();
  const ids = numbered("f", 1003);

  before(async () => {
    await site.importBank({
      exams: [exam],
      questions: filed(ids, "sample/formats"),
      sets: [{ id: "all", title: "All", questions: ids }],
    });
    await site.admin.post("/admin/questions/f1/retire");
  });

  it("gives a mock and a run its first 1,000, and says so", async () => {
    const learner = await site.guest();
    const first = ["f0", ...ids.slice(2, 1001)];
    const run = await learner.post("/runs", { set: "all" });
    assert.deepEqual(
      run.items.map((item) => item.question.id),
      first,
    );
    const key = { "Idempotency-Key": "long" };
    const mock = await learner.post("/mocks", { set: "all" }, key);
    assert.deepEqual(
      mock.questions.map(({ id }) => id),
      first,
    );
    assert.deepEqual(mock.notes, [
      "A mock holds at most 1000 questions, so this one has the set's first 1000.",
      "Left out as disputed or retired: 1 of the set's questions.",
    ]);
    // Each was begun twice, since it changed lanes.
    assert.equal((await learner.post("/mocks", { set: "all" }, key)).id, mock.id);
    assert.equal((await learner.list("/me/mocks")).length, 1);
    assert.equal((await learner.list("/me/runs")).length, 1);
  });

  it("serves reads, answers and usual mocks while many long mocks are stuck", async () => {
    const [hog, learner] = [await site.guest(), await site.guest()];
    const startLong = () => hog.request("POST", "/mocks", { exam: "sample", questions: 201 });
    let others;
    const lock = `select from users where id = ${await idOf(hog)} for update`;
    const first = await behindLock(site, lock, [startLong], async () => {
      others = Promise.all(Array.from({ length: 9 }, startLong));
      await answerAll(learner, ["f0"], "right");
      await learner.post("/mocks", { exam: "sample", questions: 5 });
      assert.equal(site.sql("select count(*) from pg_locks where not granted"), "1");
    });
    for (const reply of [...first, ...(await others)]) assert.equal(reply.body.length, 201);
  });
});
