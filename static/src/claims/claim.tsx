import type { Lab, OptionAnalysis } from "../api/types";
import { splitKey } from "../evidence/metric-key";
import { metricCaption, titleOf } from "../evidence/titles";
import { formatMeasurement } from "../lib/format";
import { Badge } from "../ui/badge";
import { Disclosure } from "../ui/disclosure";
import { Icon } from "../ui/icon";
import { Table } from "../ui/table";
import { ClaimWording } from "./wording";

const VERDICTS = {
  holds: { word: "Holds", tone: "good", icon: "check" },
  fails: { word: "Fails", tone: "bad", icon: "cross" },
  mixed: { word: "Mixed", tone: "warning", icon: "half" },
  untested: { word: "Untested", tone: "neutral", icon: "dash" },
} as const;

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

export const contradictsKey = ({ correct, verdict, measured }: OptionAnalysis) =>
  !measured?.caveat && verdict === (correct ? "fails" : "holds");

interface ClaimProps {
  option: OptionAnalysis;
  lab: Lab | undefined;
  /** The seeds of the result, where they are known. */
  seeds?: number[];
  /** Puts the values a click away. */
  folded?: boolean;
}

/** An option's claim, its verdict and the values that decided it. Nothing, if it has no claim. */
export function ClaimView({ option, lab, seeds, folded }: ClaimProps) {
  const { claim, verdict, measured } = option;
  if (!claim || !verdict) return null;
  const { word, tone, icon } = VERDICTS[verdict];
  const values = <Values option={option} lab={lab} seeds={seeds} />;
  return (
    <div class="claim">
      <p class="claim-heading">
        Claim
        <Badge tone={tone} icon={icon}>
          {word}
        </Badge>
        {contradictsKey(option) && (
          <Badge tone="warning" icon="warning">
            Contradicts the key
          </Badge>
        )}
      </p>
      {measured?.caveat && (
        <p class="claim-caveat tone-warning">
          <Icon name="warning" />
          <span class="plain">{measured.caveat}</span>
        </p>
      )}
      <ClaimWording claim={claim} lab={lab} />
      {measured?.untested_because && (
        <p class="muted">Why it is untested: {measured.untested_because}</p>
      )}
      {!folded && values}
      <Disclosure title={folded ? "Numbers, and the claim as written" : "The claim as written"}>
        {folded && values}
        <code class="code-block">{claim}</code>
      </Disclosure>
    </div>
  );
}

function Values({ option: { measured }, lab, seeds }: ClaimProps) {
  const metrics = Object.entries(measured?.metrics ?? {});
  const [, firstValues] = metrics[0] ?? [];
  if (!measured || !firstValues) return null;
  const [common, ...others] = new Set(metrics.map(([key]) => splitKey(key).metric));
  const rows = metrics.map(([key, values]) => {
    const { arm, metric } = splitKey(key);
    const title = (
      <>
        {titleOf(lab?.arms, arm)}
        {others.length > 0 && <span class="claim-metric"> {metricCaption(lab, metric)}</span>}
      </>
    );
    return [title, ...values.map(formatMeasurement)];
  });
  if (measured.by_seed.length > 0) {
    const outcomes = measured.by_seed.map((truth) => (truth === null ? "left out" : String(truth)));
    rows.push(["The claim is", ...outcomes]);
  }
  const columns = firstValues.map((_, i) => (seeds ? `Seed ${seeds[i]}` : `${ORDINALS[i]} seed`));
  const caption = common && others.length === 0 ? metricCaption(lab, common) : "The lab’s values";
  return <Table caption={caption} columns={["Arm", ...columns]} rows={rows} />;
}
