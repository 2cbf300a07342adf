import { useEffect, useRef } from "preact/hooks";
import type { Lab } from "../api/types";
import { findingsOf } from "../evidence/findings";
import { LabResultView } from "../evidence/lab-result";
import { hasEnded } from "../evidence/use-lab-job";
import { announce } from "../lib/announce";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { Comparison } from "./comparison";
import { describeJob } from "./params";
import { Share } from "./share";
import { Unfinished } from "./unfinished";
import { type FinishedRun, isFinished, useRun, type WatchedRun } from "./use-run";
import { useView } from "./use-view";

interface RunViewProps {
  lab: Lab;
  shown: WatchedRun;
  onCancelled(): void;
}

export function RunView({ lab, shown, onCancelled }: RunViewProps) {
  const { run, job } = shown;
  const view = useView(lab.name);
  const versus = useRun(view.versus);
  const awaited = useRef(false);
  useEffect(() => {
    if (job?.result && awaited.current)
      announce(`The run has finished. ${findingsOf(job.result)[0]}`);
    awaited.current = job !== undefined && !hasEnded(job);
  }, [job?.state]);

  if (!isFinished(run)) {
    return (
      <>
        <Unfinished {...shown} onCancelled={onCancelled} />
        {run && <Share run={run} />}
      </>
    );
  }
  const other = isFinished(versus.run) && versus.run.lab === run.lab ? versus.run : undefined;
  return (
    <>
      {view.versus ? (
        <div class="actions">
          <ButtonLink href={view.href({ versus: null })}>Stop comparing</ButtonLink>
        </div>
      ) : (
        <Offers lab={lab} run={run} />
      )}
      {view.versus && !versus.run?.result && <Unfinished {...versus} onCancelled={onCancelled} />}
      {versus.run?.result && !other && (
        <Notice tone="warning">The other run is of another lab, so they cannot be compared.</Notice>
      )}
      {other ? (
        <Comparison key={other.id} lab={lab} runs={[run, other]} />
      ) : (
        <LabResultView result={run.result} origin={run.origin} />
      )}
      <Share run={run} versus={other} />
    </>
  );
}

/** Names the run, and offers the runs that led to it for comparison. */
function Offers({ lab, run }: { lab: Lab; run: FinishedRun }) {
  const { evidence, before, href } = useView(lab.name);
  // Another study has other arms, so there would be nothing to set side by side.
  const asked = useRun(evidence === run.id ? null : evidence).run;
  const isOtherStudy = asked !== undefined && asked.params.study !== run.params.study;
  const offer = (versus: string | null | undefined, what: string) =>
    versus &&
    versus !== run.id && <ButtonLink href={href({ versus })}>Compare with {what}</ButtonLink>;
  return (
    <div class="spread">
      <p class="muted">
        {run.id === evidence && "The question’s run · "}
        {describeJob(lab, run)}
      </p>
      <div class="actions">
        {!isOtherStudy && offer(evidence, "the question’s run")}
        {before !== evidence && offer(before, "the run before")}
      </div>
    </div>
  );
}
