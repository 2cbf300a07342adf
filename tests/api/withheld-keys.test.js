// One SQL function decides whose keys are withheld. Here it is given a second reason, which has
// nothing to do with mocks, and every way to a key must obey it.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { positionOf, save, submit } from "../support/sitting.js";

describe("a new reason to withhold a key", () => {
  const site = useSite();
  let learner, answer, mock, run;

  before(async () => {
    await site.importBank({
      exams: [exam],
      sets: [{ id: "quiz", title: "A quiz", questions: ["held", "free"] }],
      questions: [question("held"), question("free")],
    });
    learner = await site.guest();
    answer = await learner.answer("held", "right");
    mock = await learner.post("/mocks", { set: "quiz" });
    await save(learner, mock, positionOf(mock, "held"), ["right"]);
    await submit(learner, mock);
    run = await learner.post("/runs");
    const report = await learner.post("/questions/held/reports", { reason: "wrong_key" });
    await site.admin.call("PATCH", `/admin/reports/${report.id}`, {
      state: "declined",
      response: "The key is B.",
    });
    site.sql(`create or replace function withheld_keys(viewer bigint)
              returns table (question_id bigint, reason text) language sql stable as
              'select id, ''It is not due yet.'' from questions
               where slug = ''held''
                 and viewer = (select user_id from answers where id = ${answer.id})'`);
  });

  it("refuses an answer and each breakdown, and gives that reason", async () => {
    const { options } = await learner.get("/questions/held");
    const body = { version: 1, options: [options[0].id] };
    for (const reply of [
      await learner.request("POST", "/questions/held/answers", body),
      await learner.request("GET", `/me/answers/${answer.id}`),
      await learner.request("GET", `/mocks/${mock.id}/answers/${positionOf(mock, "held")}`),
    ]) {
      assertProblem(reply, 409, "in_open_mock", /^It is not due yet\.$/);
    }
    assert.equal((await learner.answer("free", "right")).correct, true);
    assert.equal((await site.admin.answer("held", "right")).correct, true);
  });

  it("keeps it out of a set's key, the question's page, a result and an export", async () => {
    const keys = await learner.list("/sets/quiz/key");
    assert.deepEqual(
      keys.map((key) => key.question),
      ["free"],
    );
    const headers = { Cookie: `assay_session=${learner.token}` };
    const page = await (await fetch(`${site.url}/q/held`, { headers })).text();
    assert.match(page, /held back/);
    assert.doesNotMatch(page, /It names the cause/);
    const { answers } = await learner.get(`/mocks/${mock.id}`);
    const exported = await learner.get("/me/export");
    const held = [...exported.answers, ...exported.mock_items].filter((a) => a.question === "held");
    assert.deepEqual(
      [answers[positionOf(mock, "held") - 1], ...held].map((item) => item.correct),
      [null, null, null, null],
    );
  });

  it("keeps back an author's response about it", async () => {
    for (const path of ["/me/reports", "/me/notices", "/me/export"]) {
      assert.doesNotMatch(JSON.stringify(await learner.get(path)), /The key is B/, path);
    }
  });

  it("keeps it out of practice", async () => {
    const waiting = (items, idOf) => items.filter((item) => item.in_open_mock).map(idOf);
    const { items } = await learner.get(`/runs/${run.id}`);
    assert.deepEqual(
      waiting(items, (item) => item.question.id),
      ["held"],
    );
    assert.deepEqual(
      waiting(await learner.list("/me/reviews"), (item) => item.question),
      ["held"],
    );
    assert.deepEqual(
      (await learner.post("/runs")).items.map((item) => item.question.id),
      ["free"],
    );
  });
});
