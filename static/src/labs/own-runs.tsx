import { useEffect } from "preact/hooks";
import { listOwnLabJobs } from "../api/operations";
import { usePagedList } from "../api/paging";
import { useRefreshed } from "../api/refresh";
import type { Lab, User } from "../api/types";
import { hasEnded } from "../evidence/use-lab-job";
import { formatTime } from "../lib/format";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { Row, RowList } from "../ui/row-list";
import { JobBadge } from "./job-badge";
import { describeJob } from "./params";
import type { WatchedRun } from "./use-run";
import { useView } from "./use-view";

interface OwnRunsProps {
  lab: Lab;
  user: User;
  shown: WatchedRun;
  /** Rises when the learner asks for a run, or cancels one. */
  requests: number;
}

export function OwnRuns({ lab, user, shown, requests }: OwnRunsProps) {
  const { href } = useView(lab.name);
  const runs = useRefreshed(
    usePagedList(`me/${user.id}/lab-jobs/${lab.name}`, (page) =>
      listOwnLabJobs({ lab: lab.name, ...page }),
    ),
  );
  useEffect(() => {
    if (runs.data) runs.reload();
  }, [requests, shown.job?.state]);

  if (!runs.error && !runs.data?.items.length) return null;
  return (
    <section class="section" aria-labelledby="own-runs">
      <h2 id="own-runs">Your runs</h2>
      <RowList list={runs} what="your runs" empty={null}>
        {(listed) => {
          const isShown = listed.id === shown.job?.id;
          const job = (isShown && shown.job) || listed;
          const isSameStudy = job.params.study === shown.run?.params.study;
          return (
            <Row
              key={job.id}
              href={href({ run: job.id, versus: null, before: null })}
              title={describeJob(lab, job)}
            >
              {listed.requested || hasEnded(job) ? (
                <JobBadge job={job} />
              ) : (
                <Badge icon="dash">Withdrawn</Badge>
              )}
              {isShown && <Badge tone="info">Shown</Badge>}
              <span>Seeds {job.seeds.join(", ")}</span>
              {job.device === "gpu" && <span>GPU only</span>}
              <time dateTime={listed.requested_at}>{formatTime(listed.requested_at)}</time>
              {shown.run?.result && isSameStudy && job.state === "succeeded" && !isShown && (
                <ButtonLink href={href({ versus: job.id })}>Compare</ButtonLink>
              )}
            </Row>
          );
        }}
      </RowList>
    </section>
  );
}
