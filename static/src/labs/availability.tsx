// Whether a lab can run now, and for whom.

import { accountHref } from "../accounts/return-path";
import { AUDIENCES } from "../accounts/roles";
import { needsGpu } from "../api/catalogue";
import type { Lab } from "../api/types";
import { InstallNotes } from "../evidence/install-notes";
import { useAddress } from "../lib/router";
import { Badge } from "../ui/badge";
import { Notice } from "../ui/notice";

/** Whether a runner that may take the lab's jobs is online. */
export const hasRunner = (lab: Lab) => (needsGpu(lab) ? lab.gpu_online : lab.runner_online);

export const NeedsBadge = ({ lab }: { lab: Lab }) =>
  needsGpu(lab) ? <Badge tone="info">Needs a GPU</Badge> : null;

export function RunnerBadge({ lab }: { lab: Lab }) {
  if (needsGpu(lab) && !lab.gpu_online) {
    return <Badge icon="clock">Runs wait: no GPU is online</Badge>;
  }
  if (!lab.runner_online) return <Badge icon="dash">No runner can run this lab</Badge>;
  return (
    <Badge tone="good" icon="check">
      {lab.gpu_online ? "A GPU is online" : "A CPU is online"}
    </Badge>
  );
}

export function NoRunnerNotice() {
  return (
    <Notice tone="warning" title="No runner is online">
      <p>A run that has been done before shows at once. A new one waits until a runner connects.</p>
    </Notice>
  );
}

function NoPlugInNotice({ lab }: { lab: Lab }) {
  return (
    <Notice tone="warning" title="No runner can run this lab">
      <p>
        It is optional. A run that has been done before shows at once. A new one waits until a
        runner has the same copy of the lab as this site{needsGpu(lab) && ", and a GPU"}.
      </p>
      {lab.install && <InstallNotes text={lab.install} />}
    </Notice>
  );
}

export function WaitNotice({ lab }: { lab: Lab }) {
  if (lab.digest) return <NoPlugInNotice lab={lab} />;
  return needsGpu(lab) ? <NoGpuNotice /> : <NoRunnerNotice />;
}

function NoGpuNotice() {
  return (
    <Notice tone="warning" title="This lab needs a GPU, and none is online">
      <p>
        A CPU cannot measure what it measures, so a new run waits until a runner with a GPU
        connects. A run that has been done before shows at once.
      </p>
    </Notice>
  );
}

export function ClosedNotice({ lab }: { lab: Lab }) {
  const address = useAddress();
  return (
    <Notice tone="warning" title={`Only ${AUDIENCES[lab.least_role]} may run this lab`}>
      <p>
        You can still open a run that someone shares, and the evidence under a question.{" "}
        {lab.least_role === "learner" && (
          <a href={accountHref("/sign-up", address)}>Sign up to run it</a>
        )}
      </p>
    </Notice>
  );
}
