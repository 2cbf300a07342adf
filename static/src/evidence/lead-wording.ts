// A lead in words, from the lab's titles.

import type { Lab, LabResult } from "../api/types";
import { formatMeasurement } from "../lib/format";
import type { Lead } from "./lead";
import { splitKey } from "./metric-key";
import { nameNotRun } from "./not-run";
import { overSeeds } from "./seeds";
import { keysByMetric, metricCaption, titleOf } from "./titles";

function wordUnmeasured(
  { result, unmeasured, findings, figures }: Lead,
  lab: Lab | undefined,
): string {
  const subject = `${findings.length + figures.length > 0 ? "Part of what" : "What"} this question asks about`;
  const names = nameNotRun(lab, result, unmeasured).join("; ");
  const needsGpu = (key: string) =>
    lab?.metrics.find(({ name }) => name === splitKey(key).metric)?.needs_gpu;
  if (result.provenance.backend === "cpu" && unmeasured.every(needsGpu)) {
    return `${subject} needs a GPU, and has not been measured here: ${names}.`;
  }
  return `${subject} was not measured in this run: ${names}.`;
}

function wordFigures(result: LabResult, lab: Lab | undefined, metric: string, keys: string[]) {
  const varies = (key: string) => new Set(result.metrics[key]?.map(formatMeasurement)).size > 1;
  const figures = keys.map((key) => {
    const { mean, low, high } = overSeeds(result.metrics[key] ?? []);
    const range = `(${formatMeasurement(low)} to ${formatMeasurement(high)})`;
    const figure = formatMeasurement(mean) + (varies(key) && low !== "nan" ? ` ${range}` : "");
    return `${figure} for “${titleOf(lab?.arms, splitKey(key).arm)}”`;
  });
  const means = keys.some(varies) ? `, as the mean of ${result.seeds.length} seeds` : "";
  return `${metricCaption(lab, metric)}${means}: ${figures.join("; ")}.`;
}

/** Its paragraphs. */
export function wordLead(lead: Lead, lab: Lab | undefined): string[] {
  return [
    ...(lead.unmeasured.length > 0 ? [wordUnmeasured(lead, lab)] : []),
    ...lead.findings,
    ...[...keysByMetric(lab, lead.figures)].map(([metric, keys]) =>
      wordFigures(lead.result, lab, metric, keys),
    ),
    ...lead.caveats,
  ];
}
