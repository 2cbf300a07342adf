// Between what a learner types and a lab's parameters. The server checks them again.

import type { Lab, LabJobSummary, LabParam } from "../api/types";
import { formatExact } from "../lib/format";
import { type Parsed, parseNumber } from "../lib/parse";

const MOST_SEEDS = 8;
const LARGEST_SEED = 2 ** 32 - 1;
/** From this ratio of maximum to minimum, a parameter is explored by doubling. */
const WIDE_RATIO = 64;

export const isWide = ({ minimum = 0, maximum = 0 }: LabParam) =>
  minimum > 0 && maximum / minimum >= WIDE_RATIO;

export const isUsedIn = (study: unknown, { studies }: LabParam) =>
  studies?.some((one) => one === study) ?? true;

export const choiceTitle = ({ choice_titles = {} }: LabParam, choice: string) =>
  Object.entries(choice_titles).find(([name]) => name === choice)?.[1];

export function describeRange({ type, minimum = 0, maximum = 0, multiple_of = 1 }: LabParam) {
  const whole = multiple_of > 1 ? `a multiple of ${multiple_of}` : "a whole number";
  const kind = type === "integer" ? whole : "a number";
  return `${kind} from ${formatExact(minimum)} to ${formatExact(maximum)}`;
}

export function parseParam(param: LabParam, text: string): Parsed<number | string> {
  const { type, choices = [], minimum = -Infinity, maximum = Infinity, multiple_of = 1 } = param;
  if (type === "choice") {
    if (choices.includes(text)) return { value: text };
    return { error: `Choose one of ${choices.join(", ")}.` };
  }
  const value = parseNumber(text);
  const fits =
    value >= minimum && value <= maximum && (type === "real" || value % multiple_of === 0);
  return fits ? { value } : { error: `Enter ${describeRange(param)}.` };
}

/** The allowed value nearest to `factor` times the one typed. */
export function scaleParam(param: LabParam, text: string, factor: number): number {
  const { type, minimum = -Infinity, maximum = Infinity, multiple_of = 1 } = param;
  const scaled = (parseNumber(text) || Number(param.default)) * factor;
  const allowed = type === "integer" ? Math.round(scaled / multiple_of) * multiple_of : scaled;
  return Math.min(maximum, Math.max(minimum, allowed));
}

export function parseSeeds(text: string): Parsed<number[]> {
  const [grouped] = /\b[1-9]\d{0,2}(,\d{3})+\b/.exec(text) ?? [];
  if (grouped) {
    const one = grouped.replaceAll(",", "");
    return {
      error: `“${grouped}” could be one seed or several. For one, write ${one}. For several, put a space after each comma.`,
    };
  }
  const words = text.split(/[\s,]+/).filter(Boolean);
  const seeds = words.map(Number);
  if (words.length < 1 || words.length > MOST_SEEDS) {
    return { error: `Enter 1 to ${MOST_SEEDS} seeds, with commas between them.` };
  }
  const padded = words.find((word) => /^0\d/.test(word));
  if (padded) {
    return { error: `“${padded}” looks like part of a longer number. Write each seed unbroken.` };
  }
  if (!words.every((word) => /^\d+$/.test(word) && Number(word) <= LARGEST_SEED)) {
    return { error: `A seed is a whole number from 0 to ${LARGEST_SEED}.` };
  }
  return new Set(seeds).size === seeds.length ? { value: seeds } : { error: "A seed is repeated." };
}

/** Names a job by how it differs from the lab's defaults. */
export function describeJob(
  lab: Lab | undefined,
  { params }: Pick<LabJobSummary, "params">,
): string {
  const changes = Object.entries(params).flatMap(([name, value]) => {
    const param = lab?.params.find((one) => one.name === name);
    if (param && (param.default === value || !isUsedIn(params.study, param))) return [];
    const title = param && name === "study" ? choiceTitle(param, String(value)) : undefined;
    return [title ?? `${param?.title ?? name} ${formatExact(value)}`];
  });
  return changes.join(" · ") || "Default parameters";
}
