import { needsGpu } from "../api/catalogue";
import type { Lab, LabJob } from "../api/types";
import { count } from "../lib/format";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { InstallNotes } from "./install-notes";
import { useLab } from "./titles";
import type { Watched } from "./use-lab-job";

function describePlace({ jobs_ahead }: LabJob): string {
  return jobs_ahead ? `It is behind ${count(jobs_ahead, "job")}.` : "It is next in the queue.";
}

function describe(job: LabJob | undefined, lab: Lab | undefined): [title: string, detail: string] {
  const promise = "The result will appear here by itself.";
  if (!job) return ["Checking on the experiment", promise];
  if (job.state === "succeeded") return ["The experiment has finished", promise];
  if (job.state === "running") return ["The experiment is running", promise];
  const waiting = `${describePlace(job)} ${promise}`;
  if (job.runner_online) return ["The experiment is waiting its turn", waiting];
  if (job.waiting_because === "copy_differs") {
    const why = "Its description on the runner is not the one that this site has.";
    return [
      "The runner’s copy of this lab differs",
      `${why} It waits until an admin makes them the same.`,
    ];
  }
  if (job.waiting_because === "not_installed") {
    return [
      "No runner has this lab",
      "The lab is optional. The experiment will start when an admin gives it to a runner.",
    ];
  }
  const title = job.device === "gpu" ? "No runner with a GPU is online" : "No runner is online";
  if (lab && needsGpu(lab)) {
    const why = "This experiment needs a GPU, because a CPU cannot measure what it asks.";
    return [title, `${why} It waits until one connects, or an admin imports a recorded result.`];
  }
  return [title, `The experiment will start when one connects. ${waiting}`];
}

/** A job that has no result to show: its progress, or why it failed. */
export function JobStatus({ job, error }: Watched) {
  const lab = useLab(job?.lab ?? "");
  if (job?.state === "cancelled") {
    return (
      <Notice title="The experiment was cancelled" alert>
        {job.error && <p class="plain">{job.error}</p>}
      </Notice>
    );
  }
  if (job?.state === "failed") {
    return (
      <Notice tone="bad" title="The experiment failed" alert>
        <p class="plain">{job.error ?? "No reason was given."}</p>
        {job.for_evidence && (
          <p class="small">
            Once the cause is mended, an admin can retry it on the Jobs page
            {lab?.digest && (
              <>
                , or retry all of this lab’s evidence with <code>assay labs add</code>
              </>
            )}
            .
          </p>
        )}
      </Notice>
    );
  }
  const [title, detail] = describe(job, lab);
  return (
    <div class="card job-status">
      <p class="job-title" role="status">
        {title}
      </p>
      <p class="small muted">{error ? `${error.message} Trying again…` : detail}</p>
      {job?.waiting_because === "not_installed" && job.install && (
        <InstallNotes text={job.install} />
      )}
      {job?.waiting_because === "not_installed" && (
        <p class="small muted">
          If a runner has its folder already, that runner’s log or <code>assay labs check</code>{" "}
          says what is wrong with it.
        </p>
      )}
      {job?.state === "running" && (
        <>
          <Progress value={job.progress} label="The experiment’s progress" />
          <p class="small muted">
            {Math.round(job.progress * 100)}%{job.note && ` · ${job.note}`}
          </p>
        </>
      )}
    </div>
  );
}
