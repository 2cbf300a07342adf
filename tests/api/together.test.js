// With one thread held up, requests gather in its queue, and are then served together.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { behindLock, idOf } from "../support/accounts.js";
import { Client } from "../support/client.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { optionIds } from "../support/sitting.js";
import { numbered } from "../support/studying.js";

describe("requests that wait together", () => {
  const site = useSite({ env: { ASSAY_DATABASE_THREADS: "1" } });
  const ids = numbered("q", 6);
  const shown = {};
  const guests = (count) => Promise.all(Array.from({ length: count }, () => site.guest()));
  const answer = (learner, id, text, key, more) => () => {
    const body = { version: 1, options: optionIds(shown[id], [text]), ...more };
    return learner.request(
      "POST",
      `/questions/${id}/answers`,
      body,
      key && { "Idempotency-Key": key },
    );
  };

  /** Gives a promise for each reply. */
  async function gather(requests) {
    let replies;
    await behindLock(site, "lock table exams", [() => site.anonymous.get("/exams")], async () => {
      replies = requests.map((send) => send());
      // The loop answers this itself, having read what was sent before.
      for (let turn = 0; turn < 5; turn++) await site.anonymous.get("//healthz");
    });
    return replies;
  }

  const together = async (requests) => Promise.all(await gather(requests));

  before(async () => {
    await site.importBank({ exams: [exam], questions: ids.map((id) => question(id)) });
    for (const id of ids) shown[id] = await site.anonymous.get(`/questions/${id}`);
  });

  it("each get their own question, or their own refusal", async () => {
    const stranger = new Client(site.url, "assay_unknown");
    const read = (client, id) => () => client.request("GET", `/questions/${id}`);
    const replies = await together([
      ...ids.map((id, n) => read(n % 2 ? site.admin : site.anonymous, id)),
      ...[read(site.admin, "none"), read(stranger, "q0"), read(site.runner, "q0")],
      () => site.anonymous.request("GET", "/labs"),
    ]);
    assert.deepEqual(
      replies.slice(0, 6).map(({ body }) => body),
      Object.values(shown),
    );
    assert.deepEqual(
      replies.slice(6).map(({ status }) => status),
      [404, 401, 403, 200],
    );
  });

  it("share a commit, and each get their own answer", async () => {
    const learners = await guests(12);
    const textOf = (n) => (n % 3 ? "right" : "wrong");
    const replies = await together(
      learners.map((one, n) => answer(one, ids[n % 6], textOf(n), "k")),
    );
    assert.ok(Number(site.sql("select count(distinct xmin::text) from answers")) < 12);
    for (const [n, learner] of learners.entries()) {
      const [stored] = await learner.list("/me/answers");
      assert.deepEqual([stored.id, stored.question], [replies[n].body.id, ids[n % 6]]);
      assert.deepEqual([stored.correct, replies[n].body.correct], [n % 3 > 0, n % 3 > 0]);
      assert.equal((await answer(learner, ids[n % 6], textOf(n), "k")()).text, replies[n].text);
    }
  });

  it("act as they would alone, if they repeat or are refused", async () => {
    const [twice, repeater, runner, stale, sitter] = await guests(5);
    const { id: run } = await runner.post("/runs", { exam: "sample" });
    await sitter.post("/mocks", { exam: "sample", questions: 6 });
    const replies = await together([
      ...[answer(twice, "q0", "right"), answer(twice, "q0", "wrong")],
      ...[answer(repeater, "q1", "right", "k"), answer(repeater, "q1", "right", "k")],
      ...[1, 2].map(() => answer(runner, "q2", "right", undefined, { run })),
      ...[answer(stale, "q3", "right", "k", { version: 9 }), answer(sitter, "q4", "right")],
    ]);
    assert.deepEqual(
      replies.map(({ status }) => status).sort(),
      [201, 201, 201, 201, 201, 409, 409, 409],
    );
    assert.equal(replies[2].text, replies[3].text);
    const counts = [twice, repeater, runner, stale, sitter].map((one) => one.list("/me/answers"));
    assert.deepEqual(
      (await Promise.all(counts)).map(({ length }) => length),
      [2, 1, 1, 0, 0],
    );
    assert.equal((await site.admin.post("/admin/rebuilds", { dry_run: true })).corrected, 0);
  });

  for (const [what, table, column] of [
    ["account", "users", "id"],
    ["count of answers", "answer_counts", "user_id"],
  ]) {
    it(`are not kept waiting by a lock on one learner's ${what}`, async () => {
      const [first, second, ...others] = await guests(5);
      for (const one of [first, second]) await answer(one, "q1", "right")();
      const held = `${await idOf(first)}, ${await idOf(second)}`;
      const lock = `select from ${table} where ${column} in (${held}) for update`;
      let replies;
      await behindLock(site, lock, [], async () => {
        replies = await gather(
          [first, second, ...others].map((one) => answer(one, "q0", "right", "k")),
        );
        const free = await Promise.all(replies.slice(2));
        assert.deepEqual(
          free.map(({ status }) => status),
          [201, 201, 201],
        );
        assert.equal(site.sql(`select count(*) from answers where user_id in (${held})`), "2");
      });
      const waited = await Promise.all(replies.slice(0, 2));
      assert.deepEqual(
        waited.map(({ status }) => status),
        [201, 201],
      );
      assert.equal(site.sql(`select count(*) from answers where user_id in (${held})`), "4");
    });
  }

  it("do not fail because one of them does", async () => {
    const learners = await guests(5);
    site.sql(`alter table answers add check (user_id <> ${await idOf(learners[2])})`);
    const replies = await together(learners.map((one) => answer(one, "q5", "right")));
    assert.deepEqual(
      replies.map(({ status }) => status),
      [201, 201, 500, 201, 201],
    );
  });
});
