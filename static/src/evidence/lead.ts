// What to show first of a result, under one question.

import type { Chart, LabResult, OptionAnalysis } from "../api/types";
import { splitKey } from "./metric-key";

const MOST_FINDINGS = 4;
/** A wrong option's finding joins only while the lead stays this short. */
const ROOM = { findings: 3, characters: 420 };
const METRIC_KEY = /(?<![\w.])[a-z_]\w*\.[a-z_]\w*/gi;

type Finding = NonNullable<LabResult["findings"]>[number];
type Option = Pick<OptionAnalysis, "claim" | "correct" | "measured">;

export interface Lead {
  result: LabResult;
  /** The keys of the right options' claims that the result lacks. */
  unmeasured: string[];
  findings: string[];
  /** The keys of those claims that no finding states, which are given as bare figures. */
  figures: string[];
  /** Why those figures may mislead. A finding gives its own. */
  caveats: string[];
  /** One of the result's charts or, where none shows the claims, the metric to draw. */
  headline?: Chart | string;
  /** Those that any claim names. */
  arms: string[];
}

const unique = <T>(items: T[]) => [...new Set(items)];
const armOf = (key: string) => splitKey(key).arm;
const metricOf = (key: string) => splitKey(key).metric;
const keysOf = (options: Option[]) =>
  unique(options.flatMap(({ claim }) => claim?.match(METRIC_KEY) ?? []));

/** The first of the items with the highest scores, which are compared in their order. */
function best<T>(items: T[], score: (item: T) => number[]): T | undefined {
  const compare = (a: number[], b: number[]) => b.map((n, i) => n - (a[i] ?? 0)).find(Boolean) ?? 0;
  return [...items].sort((a, b) => compare(score(a), score(b)))[0];
}

/** A summary's first sentence. One under 80 characters only sets the scene, so it takes the next. */
const opening = (summary: string) => /^.{80,}?\.(?=\s+[A-Z])/s.exec(summary)?.[0] ?? summary;

function chooseFindings(all: Finding[], asked: string[], claimed: string[]): Finding[] {
  const arms = claimed.map(armOf);
  const strangers = ({ metrics }: Finding) =>
    unique(metrics.map(armOf)).filter((arm) => !arms.includes(arm));
  const chosen: Finding[] = [];
  const news = (finding: Finding, keys: string[]) =>
    keys.filter(
      (key) => finding.metrics.includes(key) && !chosen.some((one) => one.metrics.includes(key)),
    );
  function cover(keys: string[], suits: (finding: Finding) => boolean) {
    while (chosen.length < MOST_FINDINGS) {
      const useful = all.filter((finding) => news(finding, keys).length > 0 && suits(finding));
      const next = best(useful, (finding) => [
        news(finding, keys).length,
        -strangers(finding).length,
        news(finding, claimed).length,
        -asked.indexOf(news(finding, asked)[0] ?? ""),
      ]);
      if (!next) return;
      chosen.push(next);
    }
  }
  // A finding about another arm may quote a claimed figure in passing, and back a wrong option.
  const onTopic = ({ metrics: [subject = ""] }: Finding) => arms.includes(armOf(subject));
  const fits = (finding: Finding) =>
    chosen.length < ROOM.findings &&
    [...chosen, finding].reduce((sum, { text }) => sum + text.length, 0) <= ROOM.characters;
  cover(asked, onTopic);
  cover(claimed, (finding) => onTopic(finding) && fits(finding));
  return chosen;
}

/** It shows one of `stated`, which are the keys of `asked` that the lead opens with. */
function chooseHeadline(
  result: LabResult,
  stated: string[],
  asked: string[],
  claimed: string[],
): Lead["headline"] {
  const arms = Object.keys(result.metrics).map(armOf);
  function shown(chart: Chart, keys: string[]): string[] {
    const drawn = result.series.filter((one) => one.chart === chart.id).map(({ name }) => name);
    const byArm = drawn.some((name) => arms.includes(name));
    return keys.filter(
      (key) => chart.metrics?.includes(metricOf(key)) && (!byArm || drawn.includes(armOf(key))),
    );
  }
  const useful = result.charts.filter((chart) => shown(chart, stated).length > 0);
  const chart = best(useful, (one) => [
    -stated.indexOf(shown(one, stated)[0] ?? ""),
    shown(one, asked).length,
    shown(one, claimed).length,
  ]);
  // Where a lab gives a transcript and draws nothing, its numbers only sum that up.
  if (result.transcript && result.charts.length === 0) return undefined;
  return chart ?? metricOf(stated[0] ?? "");
}

/** The right options' claims decide, and the wrong ones' fill what room is left. */
export function chooseLead(result: LabResult, options: Option[]): Lead {
  const keyed = keysOf(options.filter(({ correct }) => correct));
  const claimed = unique([...keyed, ...keysOf(options)]);
  const wanted = keyed.length > 0 ? keyed : claimed;
  const asked = wanted.filter((key) => key in result.metrics);
  const lead: Lead = {
    result,
    unmeasured: wanted.filter((key) => !asked.includes(key)),
    findings: [],
    figures: [],
    caveats: [],
    arms: unique(claimed.map(armOf)),
  };
  if (claimed.length === 0) {
    const findings = [result.findings?.[0]?.text ?? opening(result.summary)];
    return { ...lead, findings, headline: result.charts[0] };
  }
  if (asked.length === 0) return lead;
  const findings = chooseFindings(result.findings ?? [], asked, claimed);
  const figures = asked.filter((key) => !findings.some(({ metrics }) => metrics.includes(key)));
  const quoted = options.filter((option) => keysOf([option]).some((key) => figures.includes(key)));
  const stated = findings[0]?.metrics.filter((key) => asked.includes(key)) ?? [];
  return {
    ...lead,
    findings: findings.map(({ text }) => text),
    figures,
    caveats: unique(quoted.flatMap(({ measured }) => measured?.caveat ?? [])),
    headline: chooseHeadline(result, stated.length > 0 ? stated : asked, asked, claimed),
  };
}
