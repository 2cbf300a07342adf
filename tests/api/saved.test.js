import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { question } from "../support/samples.js";
import { useSite } from "../support/site.js";

describe("bookmarks and notes", () => {
  const site = useSite();
  const save = (learner, id, body) => learner.call("PATCH", `/me/questions/${id}`, body);
  const listed = async (learner) =>
    (await learner.list("/me/questions?limit=1")).map((item) => item.question);
  before(async () => {
    await site.importBank({ questions: [question("one"), question("two"), question("secret")] });
    site.sql("update questions set status = 'draft' where slug = 'secret'");
  });

  it("change one without the other, and keep a note exactly as it was typed", async () => {
    const learner = await site.guest();
    const blank = await learner.get("/me/questions/one");
    assert.deepEqual([blank.bookmarked, blank.note, blank.updated_at], [false, "", null]);
    const note = "  <b>bold</b> 'é' \\ 🙂\r\nnext ";
    await save(learner, "one", { note });
    assert.equal((await save(learner, "one", { bookmarked: true })).note, note);
    const cleared = await save(learner, "one", { note: "" });
    assert.deepEqual([cleared.bookmarked, cleared.note], [true, ""]);
    assert.deepEqual(await learner.get("/me/questions/one"), cleared);
  });

  it("are listed newest first, to their owner only, until both are removed", async () => {
    const [learner, other] = [await site.guest(), await site.guest()];
    await save(learner, "two", { note: "Mine." });
    await save(learner, "one", { bookmarked: true });
    assert.deepEqual(await listed(learner), ["one", "two"]);
    assert.deepEqual(await listed(other), []);
    assert.equal((await other.get("/me/questions/two")).note, "");
    await save(learner, "one", { bookmarked: false });
    assert.deepEqual(await listed(learner), ["two"]);
  });

  it("both survive being sent at once", async () => {
    const learner = await site.guest();
    await Promise.all(
      [{ note: "Mine." }, { bookmarked: true }].map((x) => save(learner, "one", x)),
    );
    const { bookmarked, note } = await learner.get("/me/questions/one");
    assert.deepEqual([bookmarked, note], [true, "Mine."]);
  });

  it("keep what another device wrote, when a save says what it started from", async () => {
    const learner = await site.guest();
    const noteAfter = async (base_note, note) =>
      (await save(learner, "one", { base_note, note })).note;
    const texts = ["On the laptop.", "On the phone.", "On the tablet."];
    await Promise.all(texts.map((text) => noteAfter("", text)));
    const { note } = await learner.get("/me/questions/one");
    assert.deepEqual(note.split("\n\n").sort(), texts);
    assert.equal(await noteAfter("", texts[1]), note);
    assert.equal(await noteAfter(note, ""), "");
    assert.deepEqual(await listed(learner), []);
  });

  it("keep two notes of full length together, and refuse a third with nothing lost", async () => {
    const learner = await site.guest();
    const [first, second, third] = ["🙂", "🙃", "😉"].map((face) => face.repeat(20000));
    for (const note of [first, second]) await save(learner, "one", { base_note: "", note });
    const reply = await learner.request("PATCH", "/me/questions/one", {
      base_note: "",
      note: third,
    });
    assertProblem(reply, 422, "invalid_field", /another device/);
    const base_note = (await learner.get("/me/questions/one")).note;
    assert.equal(base_note, `${first}\n\n${second}`);
    assert.equal((await save(learner, "one", { base_note, note: third })).note, third);
  });

  it("refuse an unknown or draft question and a bad field, and lose nothing", async () => {
    const learner = await site.guest();
    const patch = (id, body) => learner.request("PATCH", `/me/questions/${id}`, body);
    const note = "🙂".repeat(20000);
    await save(learner, "one", { note });
    for (const id of ["none", "secret"]) {
      assertProblem(await learner.request("GET", `/me/questions/${id}`), 404, "not_found");
      assertProblem(await patch(id, { bookmarked: true }), 404, "not_found");
    }
    for (const body of [{ note: `${note}x` }, { note: 1 }, { bookmarked: "yes" }, { notes: "" }]) {
      assertProblem(await patch("one", body), 422, "invalid_field");
    }
    assert.equal((await learner.get("/me/questions/one")).note, note);
  });
});
