import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { behindLock } from "../support/accounts.js";
import { assertProblem } from "../support/client.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { optionIds, save, submit } from "../support/sitting.js";

const idsOf = (run) => run.items.map((item) => item.question.id);

function answer(learner, run, position, text, more = {}) {
  const { question: asked } = run.items[position - 1];
  const body = { version: asked.version, options: optionIds(asked, [text]), run: run.id, ...more };
  return learner.request("POST", `/questions/${asked.id}/answers`, body);
}

describe("a practice run", () => {
  const site = useSite();
  const options = [{ text: "right", correct: true }, "wrong", "c", "d", "None of the above"];

  before(() =>
    site.importBank({
      exams: [exam],
      sets: [{ id: "quiz", title: "Quiz", questions: ["slurm", "bf16", "fp8"] }],
      questions: [
        question("bf16", { tags: ["range"], options }),
        question("fp8", { stem: "About quantisation", lab: { name: "loss-scaling" } }),
        question("slurm", { topics: ["sample/clusters"] }),
        question("both", { topics: ["sample/clusters", "sample/formats"] }),
        question("loose", { topics: [] }),
      ],
    }),
  );

  it("is drawn by exam, domain, set, tag or search, narrowed as asked", async () => {
    const guest = await site.guest();
    await guest.answer("bf16", "wrong");
    await guest.answer("fp8", "wrong");
    await guest.answer("fp8", "right");
    await guest.call("PATCH", "/me/questions/slurm", { bookmarked: true });
    for (const [body, expected] of [
      [{ exam: "sample" }, "bf16 both fp8 slurm"],
      [{ exam: "sample", domain: "clusters" }, "both slurm"],
      [{ tag: "range" }, "bf16"],
      [{ q: "quantisation" }, "fp8"],
      [{ only: ["unseen"] }, "both loose slurm"],
      [{ length: 3 }, "both loose slurm"],
      [{ only: ["missed"] }, "bf16"],
      [{ only: ["lab"] }, "fp8"],
      [{ set: "quiz", only: ["bookmarked", "unseen"] }, "slurm"],
    ]) {
      assert.equal(
        idsOf(await guest.post("/runs", body))
          .sort()
          .join(" "),
        expected,
      );
    }
    const counts = {
      all: 4,
      unseen: 2,
      missed: 1,
      bookmarked: 1,
      lab: 1,
      due: 0,
      overconfident: 0,
    };
    assert.deepEqual(await guest.get("/question-counts?exam=sample"), counts);
    const formats = await guest.post("/runs", { domain: "formats" });
    assert.deepEqual(
      formats.domains.map(({ topic }) => topic),
      ["sample/formats"],
    );
  });

  it("is resumed as it was left, sums up by domain, and retries what was missed", async () => {
    const guest = await site.guest();
    const run = await guest.post("/runs", { set: "quiz" });
    assert.deepEqual(idsOf(run), ["slurm", "bf16", "fp8"]);
    await answer(guest, run, 1, "right");
    await answer(guest, run, 2, "wrong", { confidence: "sure", time_ms: 1200 });
    assert.deepEqual(
      (await guest.list("/me/runs?state=open")).map((item) => item.answered),
      [2],
    );
    const resumed = await guest.get(`/runs/${run.id}`);
    assert.deepEqual(
      resumed.items.map((item) => item.question),
      run.items.map((item) => item.question),
    );
    assert.deepEqual(
      resumed.items.map((item) => [item.correct, item.confidence]),
      [
        [true, null],
        [false, "sure"],
        [null, null],
      ],
    );

    await answer(guest, run, 3, "right");
    const { state, domains } = await guest.get(`/runs/${run.id}`);
    assert.deepEqual(
      [state, ...domains.map((domain) => `${domain.title} ${domain.correct}/${domain.questions}`)],
      ["finished", "Clusters 1/1", "Number formats 1/2"],
    );
    const retry = await guest.post("/runs", { missed_in_run: run.id });
    assert.deepEqual(idsOf(retry), ["bf16"]);
    assert.equal((await guest.post(`/runs/${retry.id}/finish`)).state, "finished");
  });

  it("takes no answer once it is ended, not even one that was already on its way", async () => {
    const guest = await site.guest();
    const run = await guest.post("/runs", { set: "quiz" });
    await answer(guest, run, 1, "right");
    const [summary, late] = await behindLock(
      site,
      `select from runs where id = '${run.id}' for update`,
      [() => guest.post(`/runs/${run.id}/finish`), () => answer(guest, run, 2, "wrong")],
    );
    assertProblem(late, 409, "run_over");
    assert.deepEqual(await guest.get(`/runs/${run.id}`), summary);
    assert.equal((await guest.list("/me/answers")).length, 1);
  });

  it("retries what a finished mock missed or skipped", async () => {
    const guest = await site.guest();
    const mock = await guest.post("/mocks", { set: "quiz" });
    await save(guest, mock, 1, ["right"]);
    await save(guest, mock, 2, ["wrong"]);
    await submit(guest, mock);
    assert.deepEqual(idsOf(await guest.post("/runs", { missed_in_mock: mock.id })).sort(), [
      "bf16",
      "fp8",
    ]);
    assertProblem(
      await site.admin.request("POST", "/runs", { missed_in_mock: mock.id }),
      409,
      "no_questions",
    );
  });

  it("shuffles options from run to run, with a pinned one in its place", async () => {
    const orders = new Set();
    for (let round = 0; round < 8; round++) {
      const run = await site.admin.post("/runs", { tag: "range" });
      const texts = run.items[0].question.options.map(({ text }) => text);
      assert.equal(texts[4], "None of the above");
      orders.add(texts.join());
    }
    assert.ok(orders.size > 1);
  });

  it("takes one answer to a question when two devices send theirs at once", async () => {
    const guest = await site.guest();
    const run = await guest.post("/runs", { tag: "range" });
    const replies = await Promise.all(
      ["right", "wrong"].map((text) => answer(guest, run, 1, text)),
    );
    assertProblem(
      replies.find(({ status }) => status !== 201),
      409,
      "already_answered",
    );
    assert.equal((await guest.list("/me/answers")).length, 1);
  });

  it("is nobody else's, and says what is wrong with a request", async () => {
    const run = await (await site.guest()).post("/runs");
    assertProblem(await site.admin.request("GET", `/runs/${run.id}`), 404, "not_found");
    assertProblem(await answer(site.admin, run, 1, "right"), 422, "invalid_field", /no such run/);
    const start = (body) => site.admin.request("POST", "/runs", body);
    assertProblem(await start({ only: ["easy"] }), 422, "invalid_field", /unseen, missed/);
    assertProblem(await start({ missed_in_run: "x" }), 422, "invalid_field", /an id/);
    assertProblem(await start({ set: "absent" }), 409, "no_questions");
  });
});
