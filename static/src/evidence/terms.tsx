import type { LabResult } from "../api/types";
import { splitKey } from "./metric-key";
import { useLab } from "./titles";

/** The words of a result that a learner may not have met. */
export function Terms({ result }: { result: LabResult }) {
  const measured = Object.keys(result.metrics).map((key) => splitKey(key).metric);
  const hasNats = useLab(result.lab)?.metrics.some(
    ({ name, unit }) => unit === "nats" && measured.includes(name),
  );
  return (
    <p class="small muted">
      An arm is one of the variants that the experiment compares.
      {hasNats &&
        " Nats are the unit of a cross-entropy loss: lower is better, and a loss of 0.69 nats is as unsure as a coin toss."}
    </p>
  );
}
