// The chart that leads under a question, and what fades in it.

import type { Chart, Lab, LabResult, Series } from "../api/types";
import type { Faint } from "../charts/model";
import type { Lead } from "./lead";
import { splitKey } from "./metric-key";
import { overSeeds } from "./seeds";
import { keysByMetric, metricCaption, runningArms, titleOf } from "./titles";

/** Bars that differ by more than this factor get a log axis. */
const WIDEST_LINEAR = 1000;

export interface Figure {
  chart: Chart;
  series: Series[];
  faint?: Faint;
}

export const figureOf = (result: LabResult, chart: Chart): Figure => ({
  chart,
  series: result.series.filter((one) => one.chart === chart.id),
});

/** A bar for each arm. */
function metricFigure(result: LabResult, lab: Lab | undefined, metric: string): Figure {
  const keys = keysByMetric(lab, Object.keys(result.metrics)).get(metric) ?? [];
  const bars = keys.map((key) => overSeeds(result.metrics[key] ?? []));
  const means = bars.map(({ mean }) => mean).filter((mean) => typeof mean === "number");
  const least = Math.min(...means);
  const title = titleOf(lab?.metrics, metric);
  const chart: Chart = {
    id: `metric.${metric}`,
    kind: "bar",
    title,
    x_label: "Arm",
    y_label: metricCaption(lab, metric),
    x_scale: "linear",
    y_scale: least > 0 && Math.max(...means) > WIDEST_LINEAR * least ? "log" : "linear",
    categories: keys.map((key) => titleOf(lab?.arms, splitKey(key).arm)),
  };
  const series: Series = {
    chart: chart.id,
    name: metric,
    label: title,
    x: bars.map((_, index) => index),
    y: bars.map(({ mean }) => mean),
    low: bars.map(({ low }) => low),
    high: bars.map(({ high }) => high),
  };
  return { chart, series: [series] };
}

/** An arm is a series of its name, or a category of its title. Nothing fades unless one stays. */
function fade({ chart, series }: Figure, arms: Lab["arms"], named: string[]): Faint | undefined {
  const drawn = arms.filter(
    ({ name, title }) =>
      series.some((one) => one.name === name) || chart.categories?.includes(title),
  );
  const others = drawn.filter(({ name }) => !named.includes(name));
  if (others.length === 0 || others.length === drawn.length) return undefined;
  return { series: others.map(({ name }) => name), categories: others.map(({ title }) => title) };
}

export function headlineOf({ result, headline, arms }: Lead, lab: Lab | undefined) {
  if (!headline) return undefined;
  const figure =
    typeof headline === "string" ? metricFigure(result, lab, headline) : figureOf(result, headline);
  return { ...figure, faint: fade(figure, runningArms(lab, result.params), arms) };
}
