import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { chooseThree, exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

const bank = {
  exams: [exam],
  sets: [{ id: "quiz", title: "A quiz", questions: ["slurm", "bf16"] }],
  questions: [
    question("bf16", { stem: "Does FP16/BF16 training underflow?", tags: ["mixed-precision"] }),
    chooseThree("three", { lab: { name: "loss-scaling" } }),
    question("slurm", { topics: ["sample/clusters", "sample/formats"], tags: ['a "b", \\c'] }),
    question("loose", { topics: [], stem: "What does vector<float> hold? <script>x()</script>" }),
  ],
};

describe("questions", () => {
  const site = useSite();
  const ids = async (query) => (await site.anonymous.list(`/questions?${query}`)).map((q) => q.id);
  const search = (words) => ids(`q=${encodeURIComponent(words)}`);
  before(() => site.importBank(bank));

  it("are counted by exam and domain, each once", async () => {
    const [listed] = await site.anonymous.list("/exams");
    assert.deepEqual(listed, await site.anonymous.get("/exams/sample"));
    assert.deepEqual(
      [listed, ...listed.domains].map((part) => part.published_questions),
      [3, 3, 1],
    );
  });

  it("give away nothing of the key before they are answered", async () => {
    const { text, body } = await site.anonymous.request("GET", "/questions/three");
    assert.deepEqual([body.kind, body.choose, body.version], ["multi", 3, 1]);
    assert.doesNotMatch(text, /correct|why|story|shortcut/);
  });

  it("are filtered by exam, domain, tag, set and lab", async () => {
    assert.deepEqual(await ids("exam=&domain=&tag=&q="), ["bf16", "three", "slurm", "loose"]);
    assert.deepEqual(await ids("exam=sample"), ["bf16", "three", "slurm"]);
    assert.deepEqual(await ids("exam=sample&domain=clusters"), ["slurm"]);
    assert.deepEqual(await ids("exam=absent"), []);
    assert.deepEqual(await ids(`tag=${encodeURIComponent('a "b", \\c')}`), ["slurm"]);
    assert.deepEqual(await ids("has_lab=true"), ["three"]);
    assert.deepEqual(await ids("set=quiz"), ["slurm", "bf16"]);
    assert.deepEqual(await site.anonymous.list("/sets"), [await site.anonymous.get("/sets/quiz")]);
  });

  it("come a page at a time, or from after a given one", async () => {
    assert.deepEqual(await ids("limit=1"), await ids("limit=200"));
    assert.deepEqual(await ids("set=quiz&limit=1"), ["slurm", "bf16"]);
    assert.deepEqual(await ids("after=three"), ["slurm", "loose"]);
    assert.deepEqual(await ids("set=quiz&after=slurm"), ["bf16"]);
  });

  it("are searched by stem, option and tag, but never by reason or explanation", async () => {
    assert.deepEqual(await search("underflows bf16"), ["bf16"]);
    assert.deepEqual(await search("mixed-precision"), ["bf16"]);
    assert.deepEqual(await search("float"), ["loose"]);
    assert.deepEqual(await search("wrong"), ["bf16", "slurm", "loose"]);
    for (const words of ["confuses", "story", "shortcut", "'; drop table questions; --"]) {
      assert.deepEqual(await search(words), []);
    }
  });

  it("show markup as the characters typed", async () => {
    const { stem_html } = await site.anonymous.get("/questions/loose");
    assert.match(stem_html, /vector&lt;float&gt; hold\? &lt;script&gt;x\(\)&lt;\/script&gt;/);
  });

  it("are answered with a reason for every option", async () => {
    const guest = await site.guest();
    const answer = await guest.answer("bf16", "wrong");
    assert.deepEqual([answer.correct, answer.evidence], [false, null]);
    assert.equal(answer.explanation_html.trim(), "<p>The <strong>whole</strong> story.</p>");
    assert.equal(answer.trap, "The tempting shortcut.");
    assert.deepEqual(
      answer.options.map((option) => [option.chosen, option.correct, option.why, option.verdict]),
      [
        [true, false, "It confuses range with precision.", null],
        [false, true, "It names the cause.", null],
        [false, false, "It is true, but beside the point.", null],
      ],
    );
    assert.deepEqual(await guest.get(`/me/answers/${answer.id}`), answer);
    const stranger = await site.guest();
    assertProblem(await stranger.request("GET", `/me/answers/${answer.id}`), 404, "not_found");
  });

  it("need all three of 'choose three', in any order, and keep a history", async () => {
    const guest = await site.guest();
    await guest.answer("three", "e", "a", "c");
    await guest.answer("three", "a", "c", "d");
    await guest.answer("bf16", "right");
    assert.deepEqual(
      (await guest.list("/me/answers?limit=2")).map((item) => [item.question, item.correct]),
      [
        ["bf16", true],
        ["three", false],
        ["three", true],
      ],
    );
    assert.equal((await guest.list("/me/answers?question=three")).length, 2);
    assert.deepEqual(
      await guest.list("/me/answers?question=three&limit=1"),
      (await guest.list("/me/answers")).filter((item) => item.question === "three"),
    );
    assert.deepEqual(await guest.list("/me/answers?question=no-such"), []);
  });

  it("record nothing for a foreign option, a repeat or the wrong count", async () => {
    const guest = await site.guest();
    const [a, b, c, d] = (await guest.get("/questions/three")).options.map(({ id }) => id);
    const foreign = (await guest.get("/questions/bf16")).options[0].id;
    const send = (...options) =>
      guest.request("POST", "/questions/three/answers", { version: 1, options });
    assertProblem(await send(a, b, foreign), 422, "unknown_option", new RegExp(foreign));
    assertProblem(await send(a, a, b), 422, "wrong_option_count", /twice/);
    assertProblem(await send(a, b), 422, "wrong_option_count", /3 options, not 2/);
    assertProblem(await send(a, b, c, d), 422, "wrong_option_count");
    assert.deepEqual(await guest.list("/me/answers"), []);
  });
});
