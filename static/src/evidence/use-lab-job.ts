import { useEffect, useState } from "preact/hooks";
import { hasStatus } from "../api/client";
import { getLabJob } from "../api/operations";
import type { LabJob, LabJobSummary } from "../api/types";
import { sleep, untilVisible } from "../lib/wait";

const RETRY_MS = 2000;
/** A runner's arrival or a shorter queue does not change a waiting job, so ask sooner. */
const WAIT_WHILE_QUEUED_S = 5;
const WAIT_WHILE_RUNNING_S = 25;

export interface Watched {
  job?: LabJob;
  /** Why the latest request failed. Watching goes on, unless the job does not exist. */
  error?: Error;
}

export const hasEnded = (job: LabJobSummary) => job.state !== "queued" && job.state !== "running";

async function watch(id: string, signal: AbortSignal, report: (watched: Watched) => void) {
  let job: LabJob | undefined;
  while (!signal.aborted && !(job && hasEnded(job))) {
    try {
      const wait_s = job?.state === "running" ? WAIT_WHILE_RUNNING_S : WAIT_WHILE_QUEUED_S;
      job = await getLabJob(id, { revision: job?.revision, wait_s }, signal);
      report({ job });
    } catch (error) {
      if (signal.aborted) return;
      report({ job, error: error as Error });
      if (hasStatus(error, 404)) return;
      await sleep(RETRY_MS);
    }
    // A browser has few connections to each host, and hidden tabs must not hold them all.
    await untilVisible();
  }
}

/** Follows a job by long polling until it ends. A new `turn` asks for it afresh. */
export function useLabJob(id: string | null, turn = 0): Watched {
  const [latest, setLatest] = useState<{ id: string; watched: Watched }>();
  useEffect(() => {
    const stop = new AbortController();
    if (id) watch(id, stop.signal, (watched) => setLatest({ id, watched }));
    return () => stop.abort();
  }, [id, turn]);
  return latest?.id === id ? latest.watched : {};
}
