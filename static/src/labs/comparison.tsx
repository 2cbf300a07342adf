import { useMemo } from "preact/hooks";
import type { Lab, LabResult, Measurement } from "../api/types";
import { ChartFigure } from "../charts/chart-figure";
import { Findings, findingsOf } from "../evidence/findings";
import { Limits } from "../evidence/lab-details";
import { splitKey } from "../evidence/metric-key";
import { NotRun } from "../evidence/not-run";
import { describeDevice, ProvenanceBadge } from "../evidence/provenance";
import { seriesNames } from "../evidence/result-chart";
import { overSeeds } from "../evidence/seeds";
import { keysByMetric, metricCaption, titleOf } from "../evidence/titles";
import { Transcript } from "../evidence/transcript";
import { formatExact, formatMeasurement, formatShort } from "../lib/format";
import { navigate } from "../lib/router";
import type { BenchView } from "../links";
import { Disclosure } from "../ui/disclosure";
import { SelectField } from "../ui/field";
import { Table } from "../ui/table";
import { chartsOf, overlay, type Pair, RUN_NAMES } from "./overlay";
import type { FinishedRun } from "./use-run";
import { useView } from "./use-view";

const ABSENT = "not run";
/** In the address, where no metric means the first. */
const ALL_METRICS = "*";

interface Props {
  lab: Lab;
  results: Pair;
}

interface RunsProps {
  lab: Lab;
  runs: [FinishedRun, FinishedRun];
}

/** What is chosen lives in the address, so a reload and a shared link keep it. */
function useChoices(lab: Lab) {
  const { href, ...view } = useView(lab.name);
  return { ...view, choose: (changes: BenchView) => navigate(href(changes), { replace: true }) };
}

export function Comparison({ lab, runs }: RunsProps) {
  const results: Pair = [runs[0].result, runs[1].result];
  return (
    <div class="card lab-result">
      <div class="stack comparison">
        <Differences lab={lab} runs={runs} />
        <Overlay lab={lab} results={results} />
        <Metrics lab={lab} results={results} />
      </div>
      {results.map((result, run) => (
        <Disclosure title={`Summary and limits of run ${RUN_NAMES[run]}`}>
          <Findings texts={findingsOf(result)} />
          <NotRun result={result} />
          <Limits result={result} />
          {result.transcript && <Transcript text={result.transcript} />}
        </Disclosure>
      ))}
    </div>
  );
}

function Differences({ lab, runs }: RunsProps) {
  const { evidence } = useView(lab.name);
  const results = runs.map(({ result }) => result);
  const questions = runs.findIndex(({ id }) => id === evidence);
  const row = (title: string, read: (result: LabResult) => string) => [title, ...results.map(read)];
  const describeProvenance = ({ provenance }: LabResult) => describeDevice(lab, provenance);
  const names = new Set(results.flatMap(({ params }) => Object.keys(params)));
  const rows = [
    ...[...names].map((name) =>
      row(titleOf(lab.params, name), ({ params }) => formatExact(params[name] ?? "none")),
    ),
    row("Seeds", ({ seeds }) => seeds.join(", ")),
    row("Version of the lab", ({ lab_version }) => String(lab_version)),
    row("Device", describeProvenance),
  ].filter(([, a, b]) => a !== b);
  const [a, b] = results.map(describeProvenance);
  return (
    <>
      {questions >= 0 && <p>Run {RUN_NAMES[questions]} is the question’s run.</p>}
      {runs.map(
        (run, place) =>
          run.origin === "recorded" && (
            <p>
              Run {RUN_NAMES[place]}: <ProvenanceBadge result={run.result} origin={run.origin} />
            </p>
          ),
      )}
      {rows.length > 0 ? (
        <Table caption="What differs" columns={["Setting", "Run A", "Run B"]} rows={rows} />
      ) : (
        <p>The two runs have the same parameters and seeds.</p>
      )}
      {a === b && <p class="small muted">Both runs: {a}.</p>}
    </>
  );
}

function Overlay({ lab, results }: Props) {
  const { choose, ...chosen } = useChoices(lab);
  const charts = chartsOf(results);
  const base = charts.find((chart) => chart.id === chosen.chart) ?? charts[0];
  const [id, only] = [base?.id, chosen.series ?? ""];
  const both = useMemo(() => base && overlay(results, base), [base]);
  if (!both) return null;
  const all = results.flatMap(({ series }) => series).filter(({ chart }) => chart === id);
  const labels = new Map(all.map(({ name, label }) => [name, label]));
  const series = both.series.filter(({ name }) => !labels.has(only) || name === only);
  const names = [...new Set([...seriesNames(results[0]), ...labels.keys()])];
  const key = both.chart.kind === "bar" ? "outlined" : "dashed, with hollow markers";
  return (
    <>
      <div class="field-pair">
        <SelectField
          label="Chart"
          choices={charts}
          value={id}
          onChange={(chart) => choose({ chart })}
        />
        {labels.size > 1 && (
          <SelectField
            label="Series"
            none="All"
            choices={[...labels].map(([name, title]) => ({ id: name, title }))}
            value={labels.has(only) ? only : ""}
            onChange={(series) => choose({ series })}
          />
        )}
      </div>
      <ChartFigure
        key={`${id}/${only}`}
        chart={both.chart}
        series={series}
        names={names}
        finding={<p class="small muted">Run A is solid. Run B is {key}.</p>}
      />
    </>
  );
}

/** Undefined unless every seed has a finite value. */
function mean(values: Measurement[] | undefined): number | undefined {
  const average = values && overSeeds(values).mean;
  return typeof average === "number" ? average : undefined;
}

function describeSeeds(values: Measurement[] | undefined) {
  if (!values) return ABSENT;
  const average = mean(values);
  if (average === undefined) return [...new Set(values.map(formatMeasurement))].join(", ");
  const spread = overSeeds(values);
  const [low, high] = [spread.low, spread.high].map((end) => formatShort(Number(end)));
  return (
    <>
      {formatShort(average)}
      {low !== high && (
        <span class="seed-range">
          {" "}
          ({low} to {high})
        </span>
      )}
    </>
  );
}

function describeChange([a, b]: (number | undefined)[]): string {
  if (a === undefined || b === undefined) return "–";
  return a === b ? "0" : `${a > b ? "+" : "−"}${formatShort(Math.abs(a - b))}`;
}

function Metrics({ lab, results }: Props) {
  const groups = keysByMetric(
    lab,
    results.flatMap(({ metrics }) => Object.keys(metrics)),
  );
  const choices = [...groups.keys()].map((id) => ({ id, title: titleOf(lab.metrics, id) }));
  const { choose, metric: wanted } = useChoices(lab);
  const chosen =
    wanted === ALL_METRICS ? "" : (choices.find(({ id }) => id === wanted) ?? choices[0])?.id;
  const row = (key: string) => {
    const values = results.map(({ metrics }) => metrics[key]);
    const arm = titleOf(lab.arms, splitKey(key).arm);
    return [arm, ...values.map(describeSeeds), describeChange(values.map(mean))];
  };
  const shown = [...groups].filter(([metric]) => !chosen || metric === chosen);
  return (
    <>
      <SelectField
        label="Metric"
        none="All"
        choices={choices}
        value={chosen}
        onChange={(metric) => choose({ metric: metric || ALL_METRICS })}
      />
      {shown.map(([metric, keys]) => (
        <Table
          key={metric}
          caption={`${metricCaption(lab, metric)}: the mean (lowest to highest seed)`}
          columns={["Arm", "Run A", "Run B", "A − B"]}
          rows={keys.map(row)}
        />
      ))}
    </>
  );
}
