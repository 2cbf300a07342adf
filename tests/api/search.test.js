import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Dice } from "../support/dice.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

const COMPOUNDS = ["warm up", "all reduce", "fine tuning", "llama 3"];
const waysToWrite = (words) => [" ", "-", ""].map((mark) => words.replace(" ", mark));

const SPELLINGS = [
  ["quantisation", "quantization"],
  ["optimiser", "optimizer"],
  ["normalised", "normalized"],
  ["analyse", "analyze"],
  ["behaviour", "behavior"],
  ["neighbourhood", "neighborhood"],
  ["colourise", "colorize"],
  ["centre", "center"],
  ["fibres", "fibers"],
  ["modelling", "modeling"],
  ["catalogue", "catalog"],
  ["licence", "license"],
  ["defence", "defense"],
  ["artefacts", "artifacts"],
  ["greyscale", "grayscale"],
];

const STEMS = {
  ...Object.fromEntries(
    COMPOUNDS.flatMap((words, n) =>
      waysToWrite(words).map((way, m) => [`compound-${n}-${m}`, `Is ${way} needed?`]),
    ),
  ),
  ...Object.fromEntries(SPELLINGS.flat().map((word) => [`of-${word}`, `Why ${word}?`])),
  loss: "Does loss scaling help FP16?",
  reversed: "Does scaling the loss help BF16?",
  code: "Is torch.compile slower with CUDA_VISIBLE_DEVICES or --gres at 0.001 in a 2:4 or 2-4 layout?",
  traps: "Is a polynomial runtime for 24 matrices Überflüssig?",
};

describe("a search", () => {
  const site = useSite();
  const ids = async (query, client = site.anonymous, path = "/questions") =>
    (await client.list(`${path}?${new URLSearchParams(query)}`)).map(({ id }) => id);
  const search = (q) => ids({ q });
  const finds = async (q, ...wanted) => assert.deepEqual(await search(q), wanted, q);
  before(() =>
    site.importBank({
      exams: [exam],
      questions: [
        ...Object.entries(STEMS).map(([id, stem]) => question(id, { stem })),
        question("tag-1", { stem: "One?", tags: ["Mixed Precision", "mixed-precision", "-"] }),
        question("tag-2", { stem: "Two?", tags: ["mixedprecision"], topics: [] }),
        question("xq7-unlisted", { stem: "Three?", status: "draft" }),
      ],
    }),
  );

  it("finds a compound that is written with a space, a hyphen or neither", async () => {
    for (const [n, words] of COMPOUNDS.entries()) {
      const all = [0, 1, 2].map((m) => `compound-${n}-${m}`);
      for (const way of waysToWrite(words)) {
        for (const q of [way, `"${way}"`, `${way} needed`, `"${way} needed"`]) {
          await finds(q, ...all);
        }
      }
    }
  });

  it("finds the British spelling by the American, and the reverse", async () => {
    for (const pair of SPELLINGS) {
      for (const word of pair) await finds(`"${word}"`, ...pair.map((one) => `of-${one}`));
    }
    await finds("quantized", "of-quantisation", "of-quantization");
    await finds("optimise why", "of-optimiser", "of-optimizer");
    await finds("four");
  });

  it("finds a word at every letter as it is typed", async () => {
    for (const [typed, ...wanted] of [
      ["quantization", "of-quantisation", "of-quantization"],
      ["optimiser", "of-optimiser", "of-optimizer"],
      ["optimizing", "of-optimiser", "of-optimizer"],
      ["normalisation", "of-normalised", "of-normalized"],
      ["behaviour", "of-behaviour", "of-behavior"],
      ["fine-tuning", "compound-2-1", "compound-2-2"],
      ["all reduce", "compound-1-1", "compound-1-2"],
      ["polynomial runtime", "traps"],
      ["CUDA_VISIBLE_DEVICES", "code"],
      ["überflüssig", "traps"],
    ]) {
      for (let length = 1; length <= typed.length; length++) {
        const found = await search(typed.slice(0, length));
        for (const id of wanted) assert.ok(found.includes(id), `${typed.slice(0, length)}: ${id}`);
      }
    }
    await finds("running");
    await finds('"quanti"');
  });

  it("takes phrases, a minus and `or`, and ignores common words beside others", async () => {
    await finds("what is the loss scaling", "loss", "reversed");
    await finds('"loss scaling"', "loss");
    await finds('loss -"loss scaling"', "reversed");
    await finds("loss -fp16", "reversed");
    await finds("loss -fp", "loss", "reversed");
    await finds("fp16 OR bf16", "loss", "reversed");
    await finds("fp16 polynomial or the torch", "code");
    await finds('"scaling loss', "loss", "reversed");
    await finds("???");
    assert.deepEqual(await search("  "), await search(""));
  });

  it("reads code and numbers as words", async () => {
    for (const q of ["compile", "torch.compile", "--gres", "0.001", "2:4", "slower - layout"]) {
      await finds(q, "code");
    }
    await finds("24", "traps");
  });

  it("goes by the first 32 words of a long one", async () => {
    const absent = Array.from({ length: 150 }, (_, n) => `x${n}`);
    await finds(`${STEMS.code} `.repeat(10), "code");
    await finds(`fp16 ${absent.map((word) => `-${word}`).join(" ")} -loss`, "loss");
    await finds([...absent.slice(0, 31), "fp16", "bf16"].join(" or "), "loss");
  });

  it("answers whatever is typed, and counts what it lists", async () => {
    const dice = new Dice(11);
    const pieces = [...`  -"'\\:*&|!()<>._’é中\u0301😀5`, " or ", "loss", "up", "warm", "1.5"];
    for (let round = 0; round < 60; round++) {
      const q = Array.from({ length: 1 + dice.below(12) }, () => dice.pick(pieces)).join("");
      const counts = await site.anonymous.get(`/question-counts?${new URLSearchParams({ q })}`);
      assert.equal(counts.all, (await search(q)).length, q);
    }
  });

  it("finds any part of an id for an author, and for nobody else", async () => {
    const authored = (q) => ids({ q }, site.admin, "/admin/questions");
    for (const q of ["xq7-unlisted", " XQ7-unl ", "q7", "three"]) {
      assert.deepEqual(await authored(q), ["xq7-unlisted"], q);
    }
    assert.ok(!(await authored("-quantization")).includes("of-quantization"));
    await finds("traps");
  });

  it("by tag ignores case and spaces, in lists, counts, runs and related questions", async () => {
    const guest = await site.guest();
    for (const tag of ["mixed-precision", " MIXED  precision ", "MixedPrecision"]) {
      const count = async (more) =>
        (await guest.get(`/question-counts?${new URLSearchParams({ tag, ...more })}`)).all;
      assert.deepEqual(await ids({ tag }), ["tag-1", "tag-2"]);
      assert.deepEqual(await ids({ tag }, site.admin, "/admin/questions"), ["tag-1", "tag-2"]);
      assert.deepEqual([await count(), await count({ exam: "sample" })], [2, 1]);
      assert.equal((await guest.post("/runs", { tag })).items.length, 2);
    }
    assert.deepEqual(await ids({ tag: "-" }), ["tag-1"]);
    assert.deepEqual(await ids({}, guest, "/questions/tag-2/related"), ["tag-1"]);
  });

  it("finds the start of each of 100 options that are too long to index whole", async () => {
    const word = (n, m) => `option${n}word${m}`.padEnd(99, "x");
    const options = Array.from({ length: 100 }, (_, n) => ({
      text: Array.from({ length: 115 }, (_, m) => word(n, m)).join(" "),
      correct: n === 0,
    }));
    await site.importBank({ questions: [question("long", { stem: "Longest?", options })] });
    await finds(`longest ${word(0, 0)} ${word(99, 20)}`, "long");
  });
});
