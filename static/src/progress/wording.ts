import { count } from "../lib/format";
import type { Readiness } from "./api";
import { formatDay } from "./days";

const points = (share: number) => Math.round(100 * share);

export const percent = (share: number) => `${points(share)}%`;

export const interval = (low: number, high: number) => `${percent(low)} to ${percent(high)}`;

/** No forecast is certain, so none is rounded to be. */
const pointsOfChance = (probability: number) => Math.min(99, Math.max(1, points(probability)));

export const chance = (probability: number) => `${pointsOfChance(probability)}%`;

export function describeMargin({ score, pass_percent }: Readiness): string {
  const margin = points(score) - pass_percent;
  const side = margin > 0 ? "above" : "below";
  const where = margin === 0 ? "right at" : `${count(Math.abs(margin), "point")} ${side}`;
  return `${where} the pass mark of ${pass_percent}%`;
}

/** The change is that between the two chances as they are shown, and not as they are reckoned. */
export function describeTrend({ trend, pass_probability }: Readiness): string {
  if (!trend) return "Shows after your second day";
  const change = pointsOfChance(pass_probability) - pointsOfChance(trend.from);
  const since = formatDay(trend.since);
  if (change === 0) return `Your chance is level since ${since}`;
  const move = `${change > 0 ? "up" : "down"} ${count(Math.abs(change), "point")}`;
  return `Your chance is ${move} since ${since}, when it was ${chance(trend.from)}`;
}
