// What always holds of the lead that a question's page chooses, on made-up results and claims.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import { importPageCode } from "../support/page-code.js";

const { chooseLead } = await importPageCode("evidence/lead.ts");

const METRICS = ["loss", "skips", "speed"];
const KEYS = ["a", "b2", "c_d"].flatMap((arm) => METRICS.map((metric) => `${arm}.${metric}`));

function makeCase(seed) {
  let draws = 0;
  const draw = () => createHash("sha256").update(`${seed} ${draws++}`).digest()[0] / 256;
  const some = (items, share) => items.filter(() => draw() < share);
  const measured = some(KEYS, 0.8);
  const result = {
    metrics: Object.fromEntries(measured.map((key) => [key, [1]])),
    findings: KEYS.map((_, i) => ({ text: `${i}`.repeat(150), metrics: some(measured, 0.2) })),
    charts: ["x", "y"].map((id) => ({ id, metrics: some(METRICS, 0.4) })),
    series: [],
  };
  const options = [true, false, false].map((correct, i) => {
    const keys = [...new Set([KEYS[(seed + 4 * i) % KEYS.length], ...some(KEYS, 0.1)])];
    return { correct, keys, claim: keys.map((key) => `abs(${key})*1.e3<2.5e-3`).join(" and ") };
  });
  const lead = chooseLead(result, options);
  const findings = lead.findings.map((text) => result.findings.find((one) => one.text === text));
  return { result, options, lead, findings, asked: options[0].keys };
}

describe("a question's lead", () => {
  const cases = Array.from({ length: 500 }, (_, seed) => makeCase(seed));

  it("accounts once for each metric of the key's claim, with at most four findings", () => {
    for (const { lead, findings, asked } of cases) {
      const stated = asked.filter((key) => findings.some(({ metrics }) => metrics.includes(key)));
      assert.deepEqual([...stated, ...lead.figures, ...lead.unmeasured].sort(), [...asked].sort());
      assert.ok(findings.length <= 4);
    }
  });

  it("has no finding about an arm that no claim names", () => {
    for (const { options, findings } of cases) {
      const arms = options.flatMap(({ keys }) => keys).map((key) => key.split(".")[0]);
      for (const { metrics } of findings) assert.ok(arms.includes(metrics[0].split(".")[0]));
    }
  });

  it("has a chart of a metric that the key's claim names, or none if none was measured", () => {
    for (const { result, lead, asked } of cases) {
      const metrics = asked.filter((key) => key in result.metrics).map((key) => key.split(".")[1]);
      const shown = lead.headline?.metrics ?? [lead.headline];
      if (metrics.length === 0) assert.deepEqual([lead.headline, lead.findings], [undefined, []]);
      else assert.ok(shown.some((metric) => metrics.includes(metric)));
    }
  });

  it("has a chart of what its first finding says of the key's claim", () => {
    for (const { lead, findings, asked } of cases) {
      const stated = findings[0]?.metrics.filter((key) => asked.includes(key)) ?? [];
      const shown = lead.headline?.metrics ?? [lead.headline];
      assert.ok(stated.length === 0 || stated.some((key) => shown.includes(key.split(".")[1])));
    }
  });

  it("does not depend on where the options stand", () => {
    for (const { result, options, lead } of cases) {
      const { findings, headline } = chooseLead(result, [...options].reverse());
      assert.deepEqual([findings, headline], [lead.findings, lead.headline]);
    }
  });
});
