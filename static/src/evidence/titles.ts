// A lab's own words for the names in its results. An unknown name stands for itself.

import { useOneLab } from "../api/catalogue";
import type { Lab, LabResult } from "../api/types";
import { splitKey } from "./metric-key";

export const useLab = (name: string) => useOneLab(name).data ?? undefined;

export const titleOf = (items: { name: string; title: string }[] | undefined, name: string) =>
  items?.find((item) => item.name === name)?.title ?? name;

/** The arms that run with these parameters. */
export function runningArms(lab: Lab | undefined, params: LabResult["params"] | undefined) {
  const study = params?.study ?? lab?.params.find(({ name }) => name === "study")?.default;
  return lab?.arms.filter((arm) => arm.study === undefined || arm.study === study) ?? [];
}

export function metricCaption(lab: Lab | undefined, metric: string): string {
  const unit = lab?.metrics.find(({ name }) => name === metric)?.unit;
  return titleOf(lab?.metrics, metric) + (unit ? ` (${unit})` : "");
}

/** Groups `arm.metric` keys by metric, in the lab's order of metrics and of arms. */
export function keysByMetric(lab: Lab | undefined, keys: string[]): Map<string, string[]> {
  const described = lab?.metrics.flatMap(({ name, arms }) => arms.map((arm) => `${arm}.${name}`));
  const groups = new Map<string, string[]>();
  for (const key of new Set([...(described ?? []).filter((key) => keys.includes(key)), ...keys])) {
    const { metric } = splitKey(key);
    groups.set(metric, [...(groups.get(metric) ?? []), key]);
  }
  return groups;
}
