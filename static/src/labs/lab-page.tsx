import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasRole } from "../accounts/roles";
import { useSession } from "../accounts/session";
import { useOneLab } from "../api/catalogue";
import { useRefreshed } from "../api/refresh";
import type { Lab, LabJob } from "../api/types";
import { hasNavigated, navigate } from "../lib/router";
import { viewHref } from "../links";
import { NotFoundPage, Page } from "../ui/page";
import { Empty, Loaded } from "../ui/states";
import { ClosedNotice, hasRunner, NeedsBadge, RunnerBadge, WaitNotice } from "./availability";
import { LabForm } from "./lab-form";
import { OwnRuns } from "./own-runs";
import { RunView } from "./run";
import { useRun } from "./use-run";
import { useView } from "./use-view";

export function LabPage({ name }: { name: string }) {
  const found = useRefreshed(useOneLab(name));
  const lab = found.data;
  if (lab === null) return <NotFoundPage what="lab" />;
  return (
    <Page title={lab?.title} width="wide">
      <Loaded resource={found} what="the lab">
        {() => lab && <Bench lab={lab} />}
      </Loaded>
    </Page>
  );
}

/** Brings the result into view when it is another one, or when a shared link has just opened. */
function useResultFocus(shown: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  const last = useRef(shown);
  useLayoutEffect(() => {
    if (shown !== last.current || !hasNavigated()) heading.current?.focus({ preventScroll: true });
    if (document.activeElement === heading.current) {
      const top = heading.current?.getBoundingClientRect().top ?? 0;
      if (top < 0 || top > innerHeight * 0.6) heading.current?.scrollIntoView();
    }
    last.current = shown;
  }, [shown]);
  return heading;
}

function Bench({ lab }: { lab: Lab }) {
  const { href, ...view } = useView(lab.name);
  const { data: user } = useSession();
  const [requests, setRequests] = useState(0);
  const countRequest = () => setRequests((count) => count + 1);
  const shown = useRun(view.run, requests);
  const heading = useResultFocus(`${view.run}/${view.versus}/${requests}`);
  const closed = user !== undefined && !hasRole(user, lab.least_role);
  const run = shown.run?.lab === lab.name ? shown.run : undefined;

  useLayoutEffect(() => {
    if (shown.run && !run) navigate(viewHref(shown.run.lab, view), { replace: true });
  }, [shown.run]);

  function show({ id, params }: LabJob) {
    const last = run?.result && run.id !== id ? run.id : view.before;
    const before = run && run.params.study !== params.study ? null : last;
    countRequest();
    navigate(href({ run: id, versus: null, before }));
  }

  return (
    <>
      <header class="page-header">
        <nav class="breadcrumb" aria-label="Breadcrumb">
          <a href="/labs">Labs</a>
        </nav>
        <div class="spread">
          <h1>{lab.title}</h1>
          <div class="actions">
            <NeedsBadge lab={lab} />
            {hasRunner(lab) && <RunnerBadge lab={lab} />}
          </div>
        </div>
        <p class="lead">{lab.question}</p>
      </header>
      {closed && <ClosedNotice lab={lab} />}
      {!closed && !hasRunner(lab) && <WaitNotice lab={lab} />}
      <div class="bench">
        <LabForm lab={lab} run={run} closed={closed} onRequested={show} />
        <div class="bench-result">
          {view.run ? (
            <section class="stack" aria-labelledby="result">
              <h2 id="result" ref={heading} tabIndex={-1}>
                {view.versus ? "Comparison" : "Result"}
              </h2>
              <RunView
                key={`${view.run}/${requests}`}
                lab={lab}
                shown={shown}
                onCancelled={countRequest}
              />
            </section>
          ) : (
            <Empty title="No run is open">
              <p>
                Run the defaults, then change one parameter and compare. A run is stopped after{" "}
                {lab.time_limit_s} seconds.
              </p>
            </Empty>
          )}
        </div>
        {user && <OwnRuns key={user.id} {...{ lab, user, requests, shown }} />}
      </div>
    </>
  );
}
