import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { accountHref } from "../accounts/return-path";
import { useSession } from "../accounts/session";
import { hasStatus } from "../api/client";
import { navigate, useAddress } from "../lib/router";
import { runHref } from "../links";
import type { Draft } from "../questions/answer-form";
import { prepareQuestions } from "../questions/resources";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { Page } from "../ui/page";
import { Loaded, Pending } from "../ui/states";
import type { Run, RunItem } from "./api";
import { RunQuestion } from "./run-question";
import { RunSummaryView } from "./run-summary";
import { nextToAnswer, useRun } from "./use-run";

export function RunPage({ id }: { id: string }) {
  const session = useSession();
  if (session.data) return <OwnRun key={session.data.id} id={id} />;
  if (session.data === null) return <NoSuchRun />;
  return (
    <Page title={undefined}>
      <Pending resource={session} what="the run" />
    </Page>
  );
}

/** Undefined for the summary. */
function itemToShow(run: Run, question: string | null) {
  const asked = run.items.find((item) => item.question.id === question);
  if (run.state === "finished") return asked?.answer ? asked : undefined;
  return asked ?? nextToAnswer(run) ?? run.items.find((item) => !item.answer);
}

/** A page's title is announced, so the summary's gives the result. */
const titleOf = (run: Run, item: RunItem | undefined) =>
  item
    ? `Question ${item.position} of ${run.length}`
    : `Run summary: ${run.correct} of ${run.answered} correct`;

function OwnRun({ id }: { id: string }) {
  const resource = useRun(id);
  const asked = useAddress().searchParams.get("question");
  const item = resource.data && itemToShow(resource.data, asked);
  const shown = item?.question.id;
  // What was chosen or struck out is still there after a skip.
  const drafts = useRef(new Map<string, Draft>()).current;
  useLayoutEffect(() => {
    if (shown && shown !== asked) navigate(runHref(id, shown), { replace: true });
  }, [shown, asked]);
  useLayoutEffect(() => {
    if (resource.data) document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
  }, [shown]);
  useEffect(() => {
    const next = resource.data && nextToAnswer(resource.data, item);
    if (next) prepareQuestions([next.question]);
  }, [shown]);

  if (hasStatus(resource.error, 401, 404)) return <NoSuchRun />;
  return (
    <Page title={resource.data && titleOf(resource.data, item)}>
      <Loaded resource={resource} what="the run">
        {(run) =>
          item ? (
            <RunQuestion key={shown} {...{ run, item, resource, drafts }} />
          ) : (
            <>
              {resource.wasEndedElsewhere && (
                <Notice tone="warning" title="This run was ended on another tab or device" alert>
                  <p>It takes no more answers, so any that you gave here since is not recorded.</p>
                </Notice>
              )}
              <RunSummaryView run={run} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function NoSuchRun() {
  const address = useAddress();
  const signedIn = useSession().data?.guest === false;
  return (
    <Page title="Not found">
      <header class="page-header">
        <h1>There is no such run</h1>
        <p class="lead">A run opens only for the learner who started it.</p>
      </header>
      <div class="actions">
        {!signedIn && (
          <ButtonLink href={accountHref("/sign-in", address)} variant="primary">
            Sign in to resume it
          </ButtonLink>
        )}
        <ButtonLink href="/practice">Start a run</ButtonLink>
      </div>
    </Page>
  );
}
