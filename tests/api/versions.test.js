import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

const optionIds = ({ options }) => Object.fromEntries(options.map(({ text, id }) => [text, id]));

describe("an edit", () => {
  const site = useSite();
  const publish = (...questions) => site.importBank({ exams: [exam], questions });

  it("makes a version, keeps option ids and leaves earlier answers as they were", async () => {
    await publish(question("edited"));
    const guest = await site.guest();
    const first = await guest.get("/questions/edited");
    const answer = await guest.answer("edited", "right");

    const options = [
      { text: "other", correct: true },
      { text: "right" },
      { text: "reworded", reworded_from: "wrong" },
    ];
    const report = await publish(question("edited", { stem: "New stem", options }));
    assert.deepEqual(report.changes, [
      { question: "edited", added: false, version: 2, key_changed: true },
    ]);
    const { wrong, ...kept } = optionIds(first);
    assert.deepEqual(optionIds(await guest.get("/questions/edited")), { ...kept, reworded: wrong });
    assert.deepEqual(await guest.get(`/me/answers/${answer.id}`), answer);

    const stale = { version: 1, options: [kept.right] };
    const reply = await guest.request("POST", "/questions/edited/answers", stale);
    assertProblem(reply, 409, "stale_version", /version 2/);
    assert.equal((await guest.list("/me/answers")).length, 1);
  });

  it("cannot be made to a version, even in SQL", () => {
    assert.throws(() => site.sql("update question_versions set source = '{}'"), /never change/);
  });

  it("hides an author's telling option ids from learners, and exports them", async () => {
    const options = [
      { id: "the-key", text: "a", correct: true },
      { id: "decoy", text: "b" },
    ];
    await publish(question("named", { options }));
    assert.doesNotMatch(
      (await site.anonymous.request("GET", "/questions/named")).text,
      /key|decoy/,
    );
    const { questions } = await site.admin.get("/admin/export");
    assert.deepEqual(optionIds(questions.at(-1)), { a: "the-key", b: "decoy" });
  });

  it("is all or nothing, and every error is listed", async () => {
    const before = await site.admin.get("/admin/export");
    const reply = await site.admin.request("POST", "/admin/imports", {
      sets: [{ id: "s", title: "S", questions: ["absent"] }],
      questions: [question("fine"), question("bad-lab", { lab: { name: "absent" } })],
    });
    assertProblem(reply, 422, "invalid_bank");
    assert.deepEqual(
      reply.body.errors.map((error) => error.set ?? error.question),
      ["bad-lab", "s"],
    );
    assert.deepEqual(await site.admin.get("/admin/export"), before);
  });

  it("by two authors at once gives two versions", async () => {
    await Promise.all(["One", "Two"].map((stem) => publish(question("raced", { stem }))));
    assert.equal((await site.anonymous.get("/questions/raced")).version, 2);
  });
});
