import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { behindLock } from "../support/accounts.js";
import { assertProblem } from "../support/client.js";
import { eventually } from "../support/programs.js";
import { chooseThree, exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { optionIds, save, submit } from "../support/sitting.js";

describe("sitting a mock", () => {
  const site = useSite();
  const history = async (learner) => (await learner.list("/me/answers")).map((a) => a.question);
  const endTime = (mock) => site.sql(`update mocks set deadline = now() where id = '${mock.id}'`);

  /** Its questions are, in order: one, two, three (keys a, c, e) and four. */
  async function begin(body = {}, guest = undefined) {
    const learner = guest ?? (await site.guest());
    return [learner, await learner.post("/mocks", { set: "all", exam: "sample", ...body })];
  }

  before(() =>
    site.importBank({
      exams: [exam, { ...exam, id: "lenient", scoring: "partial", pass_percent: 40 }],
      sets: [{ id: "all", title: "All", questions: ["one", "two", "three", "four"] }],
      questions: [
        question("one"),
        question("two"),
        chooseThree("three"),
        question("four", { topics: ["sample/clusters"] }),
        question("elsewhere"),
      ],
    }),
  );

  it("gives a score by domain, with seen and unseen apart, and a breakdown of each", async () => {
    const guest = await site.guest();
    await guest.answer("one", "wrong");
    const [, mock] = await begin({}, guest);
    await save(guest, mock, 1, ["right"], { time_ms: 900 });
    await save(guest, mock, 2, ["right"]);
    await save(guest, mock, 3, ["e", "c", "a"]);
    const result = await submit(guest, mock);
    assert.deepEqual(
      [result.state, result.score, result.passed, result.timed_out, result.answered],
      ["finished", 0.75, true, false, 3],
    );
    assert.deepEqual(
      result.domains.map(({ score }) => score),
      [1, 0],
    );
    assert.deepEqual(
      [result.seen, result.unseen],
      [
        { questions: 1, score: 1 },
        { questions: 3, score: 0.666666666666667 },
      ],
    );
    assert.equal(result.answers[0].time_ms, 900);

    const skipped = await guest.get(`/mocks/${mock.id}/answers/4`);
    assert.deepEqual(
      skipped.options.map(({ id }) => id),
      mock.questions[3].options.map(({ id }) => id),
    );
    assert.deepEqual(
      [skipped.correct, skipped.options.some(({ chosen }) => chosen)],
      [false, false],
    );
    assert.deepEqual(await history(guest), ["three", "two", "one", "one"]);
    assert.equal((await guest.get("/question-counts?set=all")).unseen, 1);
    assert.deepEqual(
      (await guest.list("/me/mocks?state=finished")).map(({ score }) => score),
      [0.75],
    );
  });

  it("gives part of a mark only where the exam chooses to", async () => {
    for (const [id, score, passed] of [
      ["sample", 1 / 4, false],
      ["lenient", (1 + 2 / 3) / 4, true],
    ]) {
      const [guest, mock] = await begin({ exam: id });
      await save(guest, mock, 1, ["right"]);
      await save(guest, mock, 3, ["a", "c"]);
      const result = await submit(guest, mock);
      assert.ok(Math.abs(result.score - score) < 1e-12);
      assert.equal(result.passed, passed);
    }
  });

  it("keeps a choice, a flag and the time through a restart, each changed on its own", async () => {
    const [guest, mock] = await begin();
    await save(guest, mock, 1, ["wrong"], { time_ms: 5000 });
    await guest.call("PUT", `/mocks/${mock.id}/answers/1`, { flagged: true, time_ms: 10 });
    await save(guest, mock, 2, ["right"]);
    await save(guest, mock, 2, []);
    await site.restart();
    const { answers, deadline } = await guest.get(`/mocks/${mock.id}`);
    assert.deepEqual(
      [answers[0].options, answers[0].flagged, answers[0].time_ms, answers[1].options, deadline],
      [optionIds(mock.questions[0], ["wrong"]), true, 5000, [], mock.deadline],
    );
  });

  it("lets no slow, older choice overwrite a newer one", async () => {
    const [guest, mock] = await begin();
    await save(guest, mock, 1, ["right"], { sequence: 1_800_000_000_002 });
    const late = await save(guest, mock, 1, ["wrong"], { sequence: 1_800_000_000_001 });
    assert.deepEqual(late.body.options, optionIds(mock.questions[0], ["right"]));
  });

  it("is graded at the deadline from what was saved, with no client present", async () => {
    const [guest, mock] = await begin();
    await save(guest, mock, 1, ["right"]);
    endTime(mock);
    assertProblem(await save(guest, mock, 2, ["right"]), 409, "mock_over");
    await eventually("grading", () => site.sql(`select score from mocks where id = '${mock.id}'`));
    const result = await submit(guest, mock);
    assert.deepEqual([result.score, result.timed_out], [0.25, true]);
    assertProblem(await guest.request("DELETE", `/mocks/${mock.id}`), 409, "mock_over");
    const [, brief] = await begin({ time_limit_s: 1 }, guest);
    await eventually("its end", async () => (await guest.get(`/mocks/${brief.id}`)).finished_at);
  });

  it("gives one result to many submits, counting exactly the saves that it accepted", async () => {
    for (let round = 0; round < 10; round++) {
      const [guest, mock] = await begin();
      const [first, result, second, ...others] = await Promise.all([
        save(guest, mock, 1, ["right"]),
        submit(guest, mock),
        save(guest, mock, 2, ["right"]),
        submit(guest, mock),
        submit(guest, mock),
      ]);
      const accepted = [first, second].filter(({ status }) => status === 200).length;
      assert.deepEqual(others, [result, result]);
      assert.deepEqual([result.score, (await history(guest)).length], [accepted / 4, accepted]);
    }
  });

  it("changes nothing for a foreign option, too many, or a position out of range", async () => {
    const [guest, mock] = await begin();
    await save(guest, mock, 1, ["right"]);
    const { answers } = await guest.get(`/mocks/${mock.id}`);
    const put = (position, options) =>
      guest.request("PUT", `/mocks/${mock.id}/answers/${position}`, { options, flagged: true });
    assertProblem(await put(1, optionIds(mock.questions[1], ["right"])), 422, "unknown_option");
    assertProblem(await save(guest, mock, 1, ["right", "wrong"]), 422, "wrong_option_count");
    for (const position of [0, 5, -1, "x", 2 ** 40]) {
      assertProblem(await put(position, []), 404, "not_found", /Positions run from 1/);
    }
    assert.deepEqual((await guest.get(`/mocks/${mock.id}`)).answers, answers);
  });

  it("is a 404 to anyone else, an admin included", async () => {
    const [guest, mock] = await begin();
    for (const [method, path] of [
      ["GET", ""],
      ["DELETE", ""],
      ["POST", "/submit"],
      ["PUT", "/answers/1"],
      ["GET", "/answers/1"],
    ]) {
      const reply = await site.admin.request(method, `/mocks/${mock.id}${path}`);
      assertProblem(reply, 404, "not_found", /no mock/);
    }
    assert.equal((await guest.get(`/mocks/${mock.id}`)).state, "open");
  });

  it("tells a stranger what else is wrong before it says that there is no such mock", async () => {
    const [, mock] = await begin();
    const put = (client) => client.request("PUT", `/mocks/${mock.id}/answers/1`, { flagged: 1 });
    assertProblem(await put(site.anonymous), 401, "unauthenticated");
    assertProblem(await put(site.runner), 403, "forbidden");
    assertProblem(await put(site.admin), 422, "invalid_field");
  });

  it("is a 404 to a save or a read that is under way when it is discarded", async () => {
    const [guest, mock] = await begin();
    const discard = `delete from mocks where id = '${mock.id}'; lock table mock_items`;
    const replies = await behindLock(site, discard, [
      () => save(guest, mock, 1, ["right"]),
      () => guest.request("GET", `/mocks/${mock.id}`),
    ]);
    for (const reply of replies) assertProblem(reply, 404, "not_found", /no mock/);
  });

  it("reveals none of its keys by any route until it is discarded", async () => {
    const [guest, earlier] = await begin();
    await save(guest, earlier, 1, ["right"]);
    const submitEarlier = () =>
      guest.post(`/mocks/${earlier.id}/submit`, {}, { "Idempotency-Key": "s" });
    await submitEarlier();
    const body = { version: 1, options: optionIds(earlier.questions[0], ["right"]) };
    const practise = (headers) => guest.request("POST", "/questions/one/answers", body, headers);
    const answer = (await practise({ "Idempotency-Key": "p" })).body;

    const [, mock] = await begin({}, guest);
    await save(guest, mock, 1, ["right"]);
    assertProblem(await practise(), 409, "in_open_mock");
    assertProblem(await practise({ "Idempotency-Key": "p" }), 409, "in_open_mock");
    for (const path of [
      `/me/answers/${answer.id}`,
      `/mocks/${earlier.id}/answers/1`,
      `/mocks/${mock.id}/answers/1`,
    ]) {
      assertProblem(await guest.request("GET", path), 409, "in_open_mock");
    }
    for (const { answers } of [await guest.get(`/mocks/${earlier.id}`), await submitEarlier()]) {
      assert.deepEqual(
        [answers[0].options, answers[0].correct, answers[0].credit],
        [[], null, null],
      );
    }
    assert.deepEqual(
      (await guest.post("/runs")).items.map((item) => item.question.id),
      ["elsewhere"],
    );
    await site.admin.answer("one", "right");
    const keyed = async (reader) => (await reader.list("/sets/all/key")).length;
    assert.deepEqual([await keyed(guest), await keyed(site.admin)], [0, 4]);

    await guest.call("DELETE", `/mocks/${mock.id}`);
    assert.equal((await practise({ "Idempotency-Key": "p" })).body.id, answer.id);
    assert.equal(await keyed(guest), 4);
    assert.deepEqual(await history(guest), ["one", "one"]);
    assert.equal((await guest.list("/me/mocks")).length, 1);
  });
});
