// The sentences that a page makes of a claim.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import { readQuestions } from "../../scripts/lib/starter-bank.js";
import { importPageCode } from "../support/page-code.js";
import { useSite } from "../support/site.js";

const { wordClaim } = await importPageCode("claims/sentences.ts");
const { parseClaim } = await importPageCode("claims/parse.ts");

const LAB = {
  arms: ["A", "B", "C"].map((title) => ({ name: title.toLowerCase(), title })),
  metrics: [
    { name: "loss", title: "Final loss", unit: "nats" },
    { name: "start", title: "Starting loss", unit: "nats" },
    { name: "zeros", title: "Share of zero weights" },
    { name: "speedup", title: "Speed-up" },
    { name: "speed", title: "GEMM speed", unit: "TFLOP/s" },
    { name: "peak", title: "LoRA memory", unit: "bytes" },
  ],
};

const read = (claim, lab) =>
  wordClaim(claim, lab)
    .map((part) => part.arm ?? part)
    .join("");

/** Each follows "For A, the ". */
const ONE_ARM = {
  "a.speedup > 1.9": "speed-up is more than 1.9",
  "3 >= a.loss": "final loss is at most 3 nats",
  "a.loss < 1": "final loss is less than 1 nat",
  "a.loss>-1e-8": "final loss is more than −1e-8 nats",
  "a.speed >= 1": "GEMM speed is at least 1 TFLOP/s",
  "a.peak < 2e7": "LoRA memory is less than 20,000,000 bytes",
  "a.loss < 3 and 2 < a.loss": "final loss is between 2 and 3 nats",
  "a.speedup >= 1.1 and a.speedup <= 1.4": "speed-up is in the range 1.1 to 1.4",
  "a.speedup >= 1 and a.speedup < 2": "speed-up is at least 1 and less than 2",
  "a.speedup > 2 and a.speedup < 1": "speed-up is more than 2 and less than 1",
  "a.speedup >= 1/128 and a.speedup <= 1 / 128": "speed-up is exactly 1/128",
  "a.zeros > 0.07 and a.zeros < 0.57": "share of zero weights is between 7% and 57%",
  "a.zeros >= 1": "share of zero weights is 100%",
  "abs(a.zeros - 0.5) < 0.03": "share of zero weights is within 3 percentage points of 50%",
  "a.loss > b.loss + 1": "final loss is more than 1 nat above that for B",
  "a.loss <= b.loss - 0.5": "final loss is at least 0.5 nats below that for B",
  "a.loss > a.start - 2": "final loss is less than 2 nats below the starting loss",
  "a.loss < b.loss - 0.5 and a.loss > b.loss - 1.2":
    "final loss is between 0.5 and 1.2 nats below that for B",
  "a.zeros > b.zeros + 0.1 and a.zeros < b.zeros + 0.2":
    "share of zero weights is between 10 and 20 percentage points above that for B",
  "a.loss < b.loss - 0.5 and a.loss < 1.2":
    "final loss is more than 0.5 nats below that for B, and it is less than 1.2 nats",
  "a.loss >= b.loss + 2 and a.loss <= b.loss + 2": "final loss is exactly 2 nats above that for B",
  "a.loss < b.start": "final loss is less than the starting loss for B",
  "a.loss > b.loss and a.loss < c.loss":
    "final loss is more than that for B, and it is less than that for C",
  "a.loss < b.loss * 0.25": "final loss is less than 25% of that for B",
  "a.loss > 3.8 * b.loss and a.loss < 4.2 * b.loss":
    "final loss is between 3.8 and 4.2 times that for B",
  "a.loss > 0.9 * b.loss and a.loss < 1.1 * b.loss":
    "final loss is more than 90% of that for B, and it is less than 1.1 times that for B",
  "a.loss > 1.1 * b.loss and a.loss < 1.2 * c.loss":
    "final loss is more than 1.1 times that for B, and it is less than 1.2 times that for C",
  "a.loss > 3 * b.loss and a.loss < 2 * b.loss":
    "final loss is more than 3 times that for B, and it is less than 2 times that for B",
  "a.loss > b.loss / 9 and a.loss < b.loss / 7": "final loss is between 1/9 and 1/7 of that for B",
  "abs(a.loss - b.loss) < 0.05": "final loss is within 0.05 nats of that for B",
  "abs(a.loss - b.loss) < 0.1 * b.loss": "final loss is within 10% of that for B",
  "abs(a.loss - b.loss) > 2": "final loss is more than 2 nats away from that for B",
  "abs(a.loss - (b.loss + c.loss)) < 2":
    "final loss is within 2 nats of (that for B plus that for C)",
};

const WHOLE = {
  "a.loss < 2 and (b.loss > 3 and a.zeros < 0.5)":
    "For A, the final loss is less than 2 nats, and the share of zero weights is less than 50%. " +
    "For B, the final loss is more than 3 nats.",
  "(a.start - a.loss) / 2 > 1":
    "For A, (the starting loss minus the final loss) divided by 2 is more than 1.",
  "a.loss - (b.loss - 1) > abs(-c.loss)":
    "The final loss for A minus (the final loss for B minus 1) is more than the magnitude of " +
    "(the negative of the final loss for C).",
  "d.new_metric < 2": "For d, the new_metric is less than 2.",
  "a.loss < 0x1p4": "a.loss < 0x1p4",
  "((a.loss <": "((a.loss <",
};

describe("a claim's wording", () => {
  it("says ranges, distances, multiples, shares and units as a person would", () => {
    for (const [claim, words] of Object.entries(ONE_ARM))
      assert.equal(read(claim, LAB), `For A, the ${words}.`);
  });

  it("gives each arm a sentence, keeps brackets, and shows what it cannot read as written", () => {
    for (const [claim, words] of Object.entries(WHOLE)) assert.equal(read(claim, LAB), words);
    assert.equal(read("a.loss < 2", undefined), "For a, the loss is less than 2.");
  });

  it("reads any claim of the grammar, and leaves out none of its arms", () => {
    let draws = 0;
    const pick = (...items) =>
      items[createHash("sha256").update(`${draws++}`).digest()[0] % items.length];
    const leaf = () => pick("a.loss", "b.loss", "c.zeros", "0.5", "2", "1e-9");
    const value = (depth) =>
      depth === 0
        ? leaf()
        : pick(
            leaf,
            () => `${value(depth - 1)} ${pick("+", "-", "*", "/")} ${value(depth - 1)}`,
            () => `${pick("", "-", "abs")}(${value(depth - 1)})`,
          )();
    const comparison = () => `${value(3)} ${pick("<", "<=", ">", ">=")} ${value(3)}`;
    for (let round = 0; round < 500; round++) {
      const claim = `(${comparison()}) and ${comparison()}`;
      assert.equal(parseClaim(claim)?.length, 2, claim);
      const words = read(claim, LAB);
      assert.doesNotMatch(words, /undefined|NaN|[<>*]/, claim);
      for (const { name, title } of LAB.arms)
        assert.equal(words.includes(`or ${title}`), claim.includes(`${name}.`), claim);
    }
  });
});

describe("the starter claims' wording", () => {
  const site = useSite();

  it("needs no bare name and no spelled-out arithmetic, but for one sum", async () => {
    const labs = await site.anonymous.list("/labs");
    const clumsy = [];
    for (const { id, lab, options } of readQuestions().filter(({ lab }) => lab)) {
      const described = labs.find(({ name }) => name === lab.name);
      for (const { claim } of options.filter(({ claim }) => claim)) {
        const parts = wordClaim(claim, described);
        const words = parts.map((part) => (part.arm ? "ARM" : part)).join("");
        assert.match(words, /^For ARM, the /, claim);
        // A comma before the verb would come from a title that is more than a noun phrase.
        assert.doesNotMatch(words, /(?:ARM,|and) the (?:(?! is ).)*,/, words);
        if (/[_(]| (plus|minus|divided by) /.test(words)) clumsy.push(id);
      }
    }
    assert.deepEqual(clumsy, ["warm-up-or-lower-rate-ablation"]);
  });
});
