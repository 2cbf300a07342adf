import type { Lab, LabResult } from "../api/types";
import { formatList } from "../lib/format";
import { splitKey } from "./metric-key";
import { keysByMetric, runningArms, titleOf, useLab } from "./titles";

/** Names a metric once, and its arms only where some of them do have it. */
export function nameNotRun(lab: Lab | undefined, { params }: LabResult, whats: string[]): string[] {
  const running = runningArms(lab, params).map(({ name }) => name);
  const keys = whats.filter((what) =>
    lab?.metrics.some(({ name }) => name === splitKey(what).metric),
  );
  const metrics = [...keysByMetric(lab, keys)].map(([metric, missing]) => {
    const owners = lab?.metrics.find(({ name }) => name === metric)?.arms;
    const all = owners?.filter((arm) => running.includes(arm)).length === missing.length;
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
            <b>Not run ({reason}):</b> {nameNotRun(lab, result, whats).join("; ")}.
          </p>
        );
      })}
    </>
  );
}
