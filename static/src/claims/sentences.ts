// A claim in English: a sentence for each arm, and in it a clause for each value that is bounded.

import type { Lab } from "../api/types";
import { capitalise } from "../lib/format";
import { type Comparison, parseClaim, type Relation, type Value } from "./parse";
import {
  amount,
  armPhrase,
  asMultiple,
  type Context,
  distance,
  isShare,
  type Phrase,
  termPhrase,
  valuePhrase,
} from "./phrases";

/** What a comparison says of its subject. With a `centre`, it bounds the distance from that. */
interface Bound {
  relation: Relation;
  limit: Value;
  centre?: Value;
}

interface Clause {
  subject: Value;
  bounds: Bound[];
}

const RELATIONS = { "<": "less than", "<=": "at most", ">": "more than", ">=": "at least" };
const MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" } as const;

const same = (a: Value, b: Value) => JSON.stringify(a) === JSON.stringify(b);
const isLower = ({ relation }: Bound) => relation.startsWith(">");
const isStrict = ({ relation }: Bound) => !relation.endsWith("=");

function armsOf(value: Value): string[] {
  if (value.kind === "number") return [];
  if (value.kind === "metric") return [value.arm];
  return "of" in value ? armsOf(value.of) : [...armsOf(value.left), ...armsOf(value.right)];
}

function clauseOf({ left, relation, right }: Comparison): Clause {
  if (armsOf(left).length === 0 && armsOf(right).length > 0)
    return clauseOf({ left: right, relation: MIRRORED[relation], right: left });
  if (left.kind === "abs" && left.of.kind === "-" && left.of.left.kind === "metric")
    return { subject: left.of.left, bounds: [{ relation, limit: right, centre: left.of.right }] };
  return { subject: left, bounds: [{ relation, limit: right }] };
}

function clausesOf(comparisons: Comparison[]): Clause[] {
  const clauses: Clause[] = [];
  for (const clause of comparisons.map(clauseOf)) {
    const earlier = clauses.find(({ subject }) => same(subject, clause.subject));
    if (earlier) earlier.bounds.push(...clause.bounds);
    else clauses.push(clause);
  }
  return clauses;
}

function distancePhrase(context: Context, bound: Bound, centre: Value): Phrase {
  const multiple = asMultiple(bound.limit);
  const isRelative = multiple?.joiner === " of " && same(multiple.of, centre);
  const gap = isRelative ? [multiple.factor] : distance(context, bound.limit);
  const from = termPhrase(context, centre);
  if (!isLower(bound)) return ["within ", ...gap, " of ", ...from];
  return [`${RELATIONS[bound.relation]} `, ...gap, " away from ", ...from];
}

interface Offset {
  from: Value;
  by: number;
}

/** `b.loss - 0.5` as that metric and −0.5. */
function asOffset(value: Value): Offset | undefined {
  if (value.kind !== "+" && value.kind !== "-") return undefined;
  if (value.left.kind !== "metric" || value.right.kind !== "number") return undefined;
  return { from: value.left, by: value.kind === "+" ? value.right.number : -value.right.number };
}

const offsetPhrase = (context: Context, { from, by }: Offset): Phrase => [
  ...distance(context, { kind: "number", number: Math.abs(by) }),
  by < 0 ? " below " : " above ",
  ...valuePhrase(context, from),
];

function boundPhrase(context: Context, bound: Bound): Phrase {
  const { relation, limit, centre } = bound;
  if (centre) return distancePhrase(context, bound, centre);
  if (relation === ">=" && limit.kind === "number" && limit.number === 1 && isShare(context))
    return [amount(context, 1)];
  const offset = asOffset(limit);
  if (!offset) return [`${RELATIONS[relation]} `, ...valuePhrase(context, limit)];
  // To be less than `y - 1` is to be more than 1 below y.
  const said = offset.by < 0 ? MIRRORED[relation] : relation;
  return [`${RELATIONS[said]} `, ...offsetPhrase(context, offset)];
}

/** The ends of a range that lies to one side of a metric, the nearer end first. */
function offsetEnds(context: Context, low: Value, high: Value): [string, Phrase] | undefined {
  const [a, b] = [asOffset(low), asOffset(high)];
  if (!a || !b || !same(a.from, b.from) || a.by >= b.by || a.by * b.by <= 0) return undefined;
  const [near, far] = a.by > 0 ? [a, b] : [b, a];
  const gap = amount(isShare(context) ? context : { lab: context.lab }, Math.abs(near.by));
  return [gap.replace("%", ""), offsetPhrase(context, far)];
}

/** The two ends of a range, with what they share said once. */
function ends(context: Context, low: Value, high: Value): [string, Phrase] | undefined {
  if (low.kind === "number" && high.kind === "number" && low.number < high.number) {
    const unitless = isShare(context) ? context : { lab: context.lab };
    return [amount(unitless, low.number), [amount(context, high.number)]];
  }
  const [from, to] = [asMultiple(low), asMultiple(high)];
  if (!from || !to || !same(from.of, to.of) || from.joiner !== to.joiner) return undefined;
  return from.ratio < to.ratio ? [from.factor, valuePhrase(context, high)] : undefined;
}

function rangePhrase(context: Context, bounds: Bound[]): Phrase | undefined {
  const low = bounds.find(isLower);
  const high = bounds.find((bound) => !isLower(bound));
  if (!low || !high || bounds.length > 2 || low.centre || high.centre) return undefined;
  if (isStrict(low) !== isStrict(high)) return undefined;
  if (!isStrict(low) && same(low.limit, high.limit)) {
    const offset = asOffset(low.limit);
    return [
      "exactly ",
      ...(offset ? offsetPhrase(context, offset) : valuePhrase(context, low.limit)),
    ];
  }
  const [from, to] =
    ends(context, low.limit, high.limit) ?? offsetEnds(context, low.limit, high.limit) ?? [];
  return to && [isStrict(low) ? `between ${from} and ` : `in the range ${from} to `, ...to];
}

const joined = (phrases: Phrase[], between: string, beforeLast = between): Phrase =>
  phrases.flatMap((phrase, index) =>
    index === 0 ? phrase : [index === phrases.length - 1 ? beforeLast : between, ...phrase],
  );

function clausePhrase(sentence: Context, { subject, bounds }: Clause): Phrase {
  const context = subject.kind === "metric" ? { ...sentence, metric: subject.metric } : sentence;
  const each = bounds.map((bound) => boundPhrase(context, bound));
  // After a bound that names a metric, a bare "and" would seem to go on with that name.
  const arePlain = bounds.every(({ limit, centre }) => !centre && armsOf(limit).length === 0);
  const predicate =
    rangePhrase(context, bounds) ??
    (arePlain ? joined(each, ", ", " and ") : joined(each, ", and it is "));
  return [...valuePhrase(sentence, subject), " is ", ...predicate];
}

function sentencePhrase(context: Context, clauses: Clause[]): Phrase {
  const each = clauses.map((clause) => clausePhrase(context, clause));
  const body = [...joined(each, ", ", ", and "), "."];
  if (context.arm) return ["For ", armPhrase(context, context.arm), ", ", ...body];
  return body.map((part, at) => (at === 0 && typeof part === "string" ? capitalise(part) : part));
}

/** A claim that cannot be read stands as it was written. */
export function wordClaim(claim: string, lab: Lab | undefined): Phrase {
  const comparisons = parseClaim(claim);
  if (!comparisons) return [claim];
  const byArm = new Map<string | undefined, Clause[]>();
  for (const clause of clausesOf(comparisons)) {
    const [first, ...others] = new Set(armsOf(clause.subject));
    const arm = others.length === 0 ? first : undefined;
    byArm.set(arm, [...(byArm.get(arm) ?? []), clause]);
  }
  const sentences = [...byArm].map(([arm, clauses]) => sentencePhrase({ lab, arm }, clauses));
  return joined(sentences, " ");
}
