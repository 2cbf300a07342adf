import type { Lab, LabResult } from "../api/types";
import { formatList } from "../lib/format";
import { splitKey } from "./metric-key";
import { keysByMetric, titleOf, useLab } from "./titles";

/** Names a metric once, and its arms only where some of them do have it. */
export function nameNotRun(lab: Lab | undefined, whats: string[]): string[] {
  const keys = whats.filter((what) =>
    lab?.metrics.some(({ name }) => name === splitKey(what).metric),
  );
  const metrics = [...keysByMetric(lab, keys)].map(([metric, missing]) => {
    const all = lab?.metrics.find(({ name }) => name === metric)?.arms.length === missing.length;
    const arms = missing.map((key) => titleOf(lab?.arms, splitKey(key).arm));
    return titleOf(lab?.metrics, metric) + (all ? "" : ` of ${formatList(arms)}`);
  });
  const others = whats
    .filter((what) => !keys.includes(what))
    .map((what) => lab?.arms.find(({ name }) => name === what)?.title ?? `the “${what}” chart`);
  return [...metrics, ...others];
}

/** What the device could not do, with a line for each reason. */
export function NotRun({ result }: { result: LabResult }) {
  const lab = useLab(result.lab);
  const reasons = new Set(result.not_run.map(({ reason }) => reason));
  return (
    <>
      {[...reasons].map((reason) => {
        const whats = result.not_run.filter((one) => one.reason === reason).map(({ what }) => what);
        return (
          <p key={reason} class="small">
            <b>Not run ({reason}):</b> {nameNotRun(lab, whats).join("; ")}.
          </p>
        );
      })}
    </>
  );
}
