// The format explorer's arithmetic, held to the labs' own through `assay-lab round`.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { importPageCode } from "../support/page-code.js";
import { fastLab, run } from "../support/programs.js";

const { FORMATS, convert, decode, gapAt, hasNext, hexOf, width } =
  await importPageCode("formats/formats.ts");
const { parseScalePower, parseValue, typeScale, typeValue } =
  await importPageCode("formats/typed.ts");
const { difference } = await importPageCode("formats/fraction.ts");

const round = (input, ...flags) => run("assay-lab", ["round", ...flags], { input });
/** TF32's sweeps are two million lines. The other formats take the same code past the sanitizers. */
const labFor = (format) => (format.name === "TF32" ? fastLab : "assay-lab");
const named = (name) => FORMATS.find((format) => format.name === name);
const readPrinted = (text) => Number(text.replace("inf", "Infinity"));

const convertTyped = (name, text) => convert(named(name), parseValue(text).value.value);
/** A few digits name an FP32 number, and save time. One between two of them needs all of its. */
const textOf = (value) =>
  Number.isFinite(value) && value && Math.fround(value) === value
    ? String(value)
    : typeValue(value);

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

/** The FP32 number that is `steps` further from zero. */
function nudge(value, steps) {
  single[0] = value;
  singleBits[0] += steps;
  return single[0];
}

function seededWords(seed, length) {
  let state = seed;
  return Array.from({ length }, () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  });
}

/** All of them, but for FP32: those near a power of two, and a sample. */
function codesOf(format) {
  const total = 2 ** width(format);
  if (format.name !== "FP32") return Array.from({ length: total }, (_, code) => code);
  const steps = 2 ** format.mantissaBits;
  const edges = Array.from({ length: total / steps }, (_, index) =>
    [0, 1, 2, steps - 2, steps - 1].map((mantissa) => index * steps + mantissa),
  );
  return [...edges.flat(), ...seededWords(1, 10_000).map((word) => word % total)];
}

/** Returns the bits that C gave. */
async function assertAgrees(format, values) {
  const input = values.map(textOf).join("\n");
  const { code, stdout, stderr } = await run(
    labFor(format),
    ["round", "--to", format.name.toLowerCase()],
    { input },
  );
  assert.equal(code, 0, stderr);
  const lines = stdout.trimEnd().split("\n");
  assert.equal(lines.length, values.length);
  return lines.map((line, index) => {
    const [, hex, printed] = line.split(" ");
    const { code, stored } = convert(format, values[index]);
    if (hexOf(format, code) !== hex || !Object.is(stored, readPrinted(printed))) {
      assert.fail(`${values[index]} is ${line} in C, but ${hexOf(format, code)} ${stored} here`);
    }
    return hex;
  });
}

for (const format of FORMATS) {
  describe(`the explorer's ${format.name}`, () => {
    const codes = codesOf(format);

    it("reads each code as C does", async () => {
      const values = codes.map((code) => decode(format, code));
      const hexes = await assertAgrees(format, values);
      const changed = codes.filter((code, index) => hexOf(format, code) !== hexes[index]);
      const nans = codes.filter((_, index) => Number.isNaN(values[index]));
      assert.deepEqual(
        changed.filter((code) => !Number.isNaN(decode(format, code))),
        [],
      );
      if (format.name === "FP32") return;
      assert.equal(nans.length, format.hasInfinity ? 2 * (2 ** format.mantissaBits - 1) : 2);
    });

    it("rounds as C does at, just under and just over each boundary", async () => {
      const boundaries = codes.flatMap((code) => {
        const value = decode(format, code);
        const sign = code < 2 ** (width(format) - 1) ? 1 : -1;
        return Number.isFinite(value) ? [value + (sign * gapAt(format, code)) / 2] : [];
      });
      const around =
        format.name === "FP32"
          ? (tie) => [tie * (1 - 2 ** -40), tie, tie * (1 + 2 ** -40)]
          : (tie) => [nudge(tie, -1), tie, nudge(tie, 1)];
      const hexes = await assertAgrees(format, boundaries.flatMap(around));
      assert.ok(boundaries.every((_, index) => hexes[3 * index] !== hexes[3 * index + 2]));
    });

    it("rounds seeded values of every size as C does", async () => {
      const powers = seededWords(2, 20_000).map((word, index) =>
        index % 2 ? (word % 320) - 170 : (word % 48) - 28,
      );
      const words = seededWords(3, powers.length);
      const values = words.map((word, index) => (word / 2 ** 31 - 1) * 2 ** powers[index]);
      await assertAgrees(format, [...values, 0, -0, Infinity, -Infinity, Number.NaN]);
    });
  });
}

describe("the explorer", () => {
  it("names what became of a value", () => {
    for (const [name, value, outcome] of [
      ["FP16", 0, "exact"],
      ["FP16", 2 ** -14, "exact"],
      ["FP16", 2 ** -14 - 2 ** -24, "subnormal"],
      ["FP16", 2 ** -25 * 1.01, "subnormal"],
      ["FP16", -(2 ** -25), "underflow"],
      ["FP16", 65519, "rounded"],
      ["FP16", -65520, "overflow"],
      ["FP16", Infinity, "inf"],
      ["FP32", 0.1, "rounded"],
      ["FP32", 1e39, "overflow"],
      ["E4M3", 464, "rounded"],
      ["E4M3", 465, "overflow"],
      ["E4M3", Infinity, "overflow"],
      ["E5M2", Number.NaN, "nan"],
    ]) {
      assert.equal(convert(named(name), value).outcome, outcome, `${value} in ${name}`);
    }
  });

  it("has a next value after every finite one but the largest", () => {
    for (const format of FORMATS) {
      for (const code of codesOf(format)) {
        if (!Number.isFinite(decode(format, code))) continue;
        assert.equal(hasNext(format, code), Number.isFinite(decode(format, code + 1)));
      }
    }
  });

  it("judges the number that was typed, and not the double nearest to it", () => {
    for (const [text, outcome, error] of [
      ["1.00000000000000000001", "rounded", "-1.00e-20"],
      [`-0.${"9".repeat(150)}`, "rounded", "-1.00e-150"],
      ["1.00000000000000000000", "exact", "0.00e+0"],
      ["9,007,199,254,740,993", "rounded", "-1.00e+0"],
      ["0.10000000149011612", "rounded", "-6.15e-19"],
      ["0.100000001490116119384765625", "exact", "0.00e+0"],
      ["3^-1", "rounded", "9.93e-9"],
    ]) {
      const { stored, outcome: found } = convertTyped("FP32", text);
      const off = difference(stored, parseValue(text).value.exact).toExponential(2);
      assert.deepEqual([found, off], [outcome, error], text);
    }
    assert.equal(parseScalePower("2.00000000000000000001"), undefined);
  });

  it("rounds a decimal that is a hair from a tie to the side that it is on", () => {
    const fp32 = named("FP32");
    for (const code of codesOf(fp32).filter((one) => one < 2 ** 31 && hasNext(fp32, one))) {
      const tie = typeValue(decode(fp32, code) + gapAt(fp32, code) / 2);
      const [, whole, places, power = 0] = /^(\d+)\.?(\d*)(?:e(.+))?$/.exec(tie);
      const codes = [-1n, 0n, 1n].map((hair) => {
        const digits = BigInt(whole + places) * 10n ** 30n + hair;
        return convertTyped("FP32", `${digits}e${power - places.length - 30}`).code;
      });
      assert.deepEqual(codes, [code, code + (code % 2), code + 1], tie);
    }
  });

  it("knows when rounding to FP32 first changes what is stored", () => {
    for (const [text, stored, direct] of [
      ["2049.00000000000000000001", 2048, 2050],
      ["2049", 2048, 2048],
      ["2049.001", 2050, 2050],
      ["-65519.999", -Infinity, -65504],
    ]) {
      const found = convertTyped("FP16", text);
      assert.deepEqual([found.stored, found.direct], [stored, direct], text);
    }
  });

  it("reads each way of writing a value", () => {
    for (const [text, value] of [
      [" +.5 ", 0.5],
      ["25E-2", 0.25],
      ["−1.25e−1", -0.125],
      ["1.e+2", 100],
      ["4 ^ -2", 0.0625],
      ["1^99999999999999", 1],
      ["0^5", 0],
      ["-2^-24", -(2 ** -24)],
      ["2**10", 1024],
      ["65,504", 65504],
      ["-0", -0],
      ["0e99999999999999", 0],
      ["-Inf", -Infinity],
      ["NaN", Number.NaN],
    ]) {
      assert.equal(parseValue(text).value.value, value, text);
    }
  });

  it("refuses other text, and sizes that it would misread", () => {
    for (const text of ["", "-", "--1", "1e-", "1,5", "0x10", "one", `1.${"0".repeat(200)}`]) {
      assert.match(parseValue(text).error, /^Enter a number/, text);
    }
    for (const text of ["1e400", "1e-400", "-2^-2000"]) {
      assert.match(parseValue(text).error, /from 1e-100 to 1e100/, text);
    }
  });

  it("reads back every value and scale that it writes", () => {
    const fp32 = named("FP32");
    for (const [index, code] of codesOf(fp32).entries()) {
      const power = (index % 49) - 16;
      const value = decode(fp32, code) / 2 ** power;
      assert.equal(parseValue(typeValue(value)).value.value, value);
      assert.equal(parseScalePower(typeScale(power)), power);
    }
  });
});

describe("assay-lab round", () => {
  it("prints a number in every format", async () => {
    const { stdout } = await round("# an outlier\n500\n");
    assert.deepEqual(stdout.trimEnd().split("\n"), [
      "FP32 43fa0000 500",
      "TF32 43fa0000 500",
      "FP16 5fd0 500",
      "BF16 43fa 500",
      "E4M3 7f nan",
      "E5M2 60 512",
    ]);
  });

  it("saturates when asked", async () => {
    const { stdout } = await round("500 -inf", "--to", "e4m3", "--saturate");
    assert.equal(stdout, "E4M3 7e 448\nE4M3 fe -448\n");
  });

  it("stops at a word that is not a number, and names it and its line", async () => {
    const { code, stdout, stderr } = await round("1\n1,5\n2\n", "--to", "fp16");
    assert.deepEqual([code, stdout], [1, "FP16 3c00 1\n"]);
    assert.match(stderr, /line 2: '1,5' is not a number/);
  });
});
