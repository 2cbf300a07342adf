import { useEffect } from "preact/hooks";
import { useAction } from "../api/action";
import { hasStatus, newIdempotencyKey } from "../api/client";
import { usePagedList } from "../api/paging";
import type { Attempt, LabJob, LabJobSummary } from "../api/types";
import { JobStatus } from "../evidence/job-status";
import { useLab } from "../evidence/titles";
import { hasEnded, useLabJob } from "../evidence/use-lab-job";
import { toCommand } from "../labs/export";
import { JobBadge } from "../labs/job-badge";
import { describeJob } from "../labs/params";
import { announce } from "../lib/announce";
import { count, formatTime } from "../lib/format";
import { navigate } from "../lib/router";
import { labHref } from "../links";
import { Badge } from "../ui/badge";
import { Button, ButtonLink } from "../ui/button";
import { Copyable } from "../ui/copyable";
import { ErrorNotice, Notice } from "../ui/notice";
import { RowList } from "../ui/row-list";
import { forceCancelLabJob, listAttempts, retryLabJob } from "./api";

const OUTCOMES = {
  succeeded: "finished",
  lab: "the lab failed",
  infrastructure: "the runner failed",
  shutdown: "handed back",
  cancelled: "cancelled",
};

const OBSTACLES = {
  not_installed: "No runner has this lab",
  copy_differs: "The runner’s copy differs",
  no_gpu: "Waits for a GPU",
  no_runner: "Waits for a runner",
};

export const jobHref = (id: string) => `/admin/jobs/${encodeURIComponent(id)}`;

export function JobFacts({ job }: { job: LabJobSummary }) {
  return (
    <>
      <JobBadge job={job} />
      {job.waiting_because && <Badge icon="dash">{OBSTACLES[job.waiting_because]}</Badge>}
      {job.for_evidence && <Badge>Evidence</Badge>}
      {job.device === "gpu" && <Badge>GPU only</Badge>}
      {job.attempts > 1 && <span>{count(job.attempts, "attempt")}</span>}
      <time dateTime={job.created_at}>{formatTime(job.created_at)}</time>
    </>
  );
}

/** Cancels a job that has not ended, or retries one that ended with no result. */
export function JobAction({ job, onCancelled }: { job: LabJobSummary; onCancelled?(): unknown }) {
  const ended = hasEnded(job);
  const action = useAction(async () => {
    if (ended) return navigate(jobHref((await retryLabJob(job.id, newIdempotencyKey())).id));
    await forceCancelLabJob(job.id, newIdempotencyKey());
    await onCancelled?.();
    announce("The job is cancelled.");
  });
  if (job.state === "succeeded") return null;
  return (
    <>
      {/* The second click of a double click on Cancel must not retry. */}
      <Button busy={action.busy} onClick={(event) => event.detail > 1 || action.run()}>
        {ended ? "Retry" : "Cancel"}
      </Button>
      {action.error && <ErrorNotice title="The job was not changed" error={action.error} />}
    </>
  );
}

export function JobDetails({ id }: { id: string }) {
  const { job, error } = useLabJob(id);
  const lab = useLab(job?.lab ?? "");
  if (hasStatus(error, 404)) return <Notice tone="warning">There is no such job.</Notice>;
  if (!job) return <JobStatus error={error} />;
  return (
    <>
      <header class="page-header">
        <h2>
          {lab?.title ?? job.lab}: {describeJob(lab, job)}
        </h2>
        <div class="meta">
          <JobFacts job={job} />
        </div>
      </header>
      {!job.result && <JobStatus job={job} error={error} />}
      <div class="actions">
        <JobAction job={job} />
        <ButtonLink href={labHref(job.lab, id)}>Open on the lab bench</ButtonLink>
      </div>
      <Copyable what="the command" text={toCommand(job)} />
      <h2>Attempts</h2>
      <Attempts job={job} />
    </>
  );
}

function Attempts({ job }: { job: LabJob }) {
  const attempts = usePagedList(`me/admin/attempts/${job.id}`, (page) =>
    listAttempts(job.id, page),
  );
  useEffect(() => {
    attempts.reload();
  }, [job.state, job.attempts]);
  return (
    <RowList list={attempts} what="attempts" empty={<p class="muted">No runner has taken it.</p>}>
      {(attempt) => <AttemptRow key={attempt.number} {...attempt} />}
    </RowList>
  );
}

function AttemptRow({ number, runner, started_at, ended_at, outcome, reason, log }: Attempt) {
  const seconds = ended_at && (Date.parse(ended_at) - Date.parse(started_at)) / 1000;
  return (
    <li class="row">
      <h3>
        Attempt {number}: {outcome ? OUTCOMES[outcome] : "running"}
      </h3>
      <div class="meta">
        {runner && <span>On {runner}</span>}
        <time dateTime={started_at}>{formatTime(started_at)}</time>
        {typeof seconds === "number" && <span>{seconds.toFixed(1)} s</span>}
      </div>
      {reason && <p class="plain">{reason}</p>}
      {log ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <pre class="code-block log" tabIndex={0}>
          {log}
        </pre>
      ) : (
        outcome && <p class="small muted">It left no log.</p>
      )}
    </li>
  );
}
