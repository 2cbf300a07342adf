// The parts of a result that are a click away. Titles come from the lab's description.

import type { LabResult } from "../api/types";
import { formatExact, formatMeasurement, formatTime } from "../lib/format";
import { Disclosure } from "../ui/disclosure";
import { Table } from "../ui/table";
import { splitKey } from "./metric-key";
import { overSeeds } from "./seeds";
import { keysByMetric, metricCaption, titleOf, useLab } from "./titles";

interface Props {
  result: LabResult;
}

function Bullets({ items }: { items: string[] }) {
  if (items.length === 0) return null;
  return (
    <ul class="bullets">
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

function Numbers({ result }: Props) {
  const lab = useLab(result.lab);
  const columns = ["Arm", "Mean", ...result.seeds.map((seed) => `Seed ${seed}`)];
  const row = (key: string) => {
    const values = result.metrics[key] ?? [];
    return [
      titleOf(lab?.arms, splitKey(key).arm),
      <b>{formatMeasurement(overSeeds(values).mean)}</b>,
      ...values.map(formatMeasurement),
    ];
  };
  return (
    <>
      {[...keysByMetric(lab, Object.keys(result.metrics))].map(([metric, keys]) => (
        <Table
          key={metric}
          caption={metricCaption(lab, metric)}
          columns={columns}
          rows={keys.map(row)}
        />
      ))}
    </>
  );
}

export function SetUp({ result }: Props) {
  const lab = useLab(result.lab);
  const params = Object.entries(result.params).map(([name, value]) => [
    titleOf(lab?.params, name),
    formatExact(value),
  ]);
  const { measured_at, ...provenance } = result.provenance;
  const run = [
    ["lab", `${result.lab}, version ${result.lab_version}`],
    ["seeds", result.seeds.join(", ")],
    ...(measured_at ? [["date", formatTime(measured_at)]] : []),
    ...Object.entries(provenance).map(([name, value]) => [name, String(value)]),
  ];
  return (
    <>
      <Bullets items={result.setup} />
      {params.length > 0 && (
        <Table caption="Parameters" columns={["Parameter", "Value"]} rows={params} />
      )}
      <Table caption="This run" columns={["Detail", "Value"]} rows={run} />
    </>
  );
}

export function Limits({ result }: Props) {
  const emulates = useLab(result.lab)?.emulates;
  return (
    <>
      {result.provenance.backend === "cpu" && (
        <p>
          This ran on a CPU{emulates && " that rounds as the formats do"}. It says nothing about a
          GPU’s speed.
        </p>
      )}
      <Bullets items={result.limits} />
    </>
  );
}

export function Details({ result }: Props) {
  return (
    <>
      <Disclosure title="Numbers for each seed">
        <Numbers result={result} />
      </Disclosure>
      <Disclosure title="Set-up and parameters">
        <SetUp result={result} />
      </Disclosure>
      <Disclosure title="Limits of this experiment">
        <Limits result={result} />
      </Disclosure>
    </>
  );
}
