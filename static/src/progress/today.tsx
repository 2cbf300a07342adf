import { useState } from "preact/hooks";
import { useAction } from "../api/action";
import { hasStatus, newIdempotencyKey } from "../api/client";
import { remember } from "../api/resource";
import { count, formatDate } from "../lib/format";
import { navigate } from "../lib/router";
import { newMockHref, reviewsHref, runHref } from "../links";
import { runKey } from "../practice/use-run";
import { Button, ButtonLink } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { ErrorNotice } from "../ui/notice";
import { type Plan, startPlannedRun } from "./api";
import { GoalForm } from "./goal-form";

interface TodayProps {
  plan: Plan;
  reload(): Promise<boolean>;
  /** Of its button. */
  variant?: "primary" | "secondary";
}

export function Today({ plan, reload, variant = "primary" }: TodayProps) {
  const Rest = plan.reviews + plan.unseen > 0 ? Planned : NothingPlanned;
  return (
    <section class="card stack" aria-label="What to study today">
      <h2>What to study today</h2>
      <Rest {...{ plan, reload, variant }} />
      <div class="goal">
        <p class="small muted">{describeGoal(plan)}</p>
        <Disclosure title="Change your goal">
          <GoalForm plan={plan} onSaved={reload} />
        </Disclosure>
      </div>
    </section>
  );
}

export function describeGoal({ minutes_per_day, exam_date, days_left, today }: Plan): string {
  const daily = `Your goal is ${count(minutes_per_day, "minute")} a day.`;
  if (!exam_date) return `${daily} You have set no exam date.`;
  if (exam_date === today) return `${daily} Your exam is today.`;
  if (days_left === null) return `${daily} Your exam date, ${formatDate(exam_date)}, has passed.`;
  const when = days_left === 1 ? "tomorrow" : `in ${count(days_left, "day")}`;
  return `${daily} Your exam is ${when}, on ${formatDate(exam_date)}.`;
}

function Planned({ plan, reload, variant }: TodayProps) {
  const { reviews, due, unseen, answered_today } = plan;
  const [key] = useState(newIdempotencyKey);
  const start = useAction(async () => {
    const run = await startPlannedRun(plan.exam, key).catch((error) => {
      // It has been done on another device.
      if (hasStatus(error, 409)) reload();
      throw error;
    });
    remember(runKey(run.id), run);
    navigate(runHref(run.id));
  });
  return (
    <>
      <p class="headline">
        <strong>{reviews + unseen}</strong> {reviews + unseen === 1 ? "question" : "questions"}
        {answered_today > 0 && ` to go, after ${answered_today} so far`}
      </p>
      <ul class="bullets small">
        {reviews > 0 && (
          <li>
            {count(reviews, "review")}
            {due > reviews && `, of ${due} that are due`}
          </li>
        )}
        {plan.domains
          .filter((domain) => domain.unseen > 0)
          .sort((a, b) => b.unseen - a.unseen)
          .map((domain) => (
            <li key={domain.id}>
              {domain.unseen} unseen in {domain.title}
            </li>
          ))}
      </ul>
      {start.error && <ErrorNotice title="Could not start the run" error={start.error} />}
      <div class="actions">
        <Button variant={variant} busy={start.busy} onClick={() => start.run()}>
          {plan.run ? "Continue today’s run" : "Start today’s run"}
        </Button>
      </div>
    </>
  );
}

function NothingPlanned({ plan, variant }: TodayProps) {
  const { exam, answered_today, target, due } = plan;
  const isDone = answered_today > 0;
  const why = answered_today >= target ? "which meets your goal" : "and the plan has no more today";
  return (
    <>
      <p class="headline">
        <strong>{isDone ? "Done" : "Nothing"}</strong> {isDone ? "for today" : "is planned"}
      </p>
      <p>
        {isDone
          ? `You have answered ${count(answered_today, "question")}, ${why}.`
          : "No review is due, and any questions that you have not seen are kept for a mock."}
        {due > 0 && (
          <>
            {" "}
            To do more, take up the <a href={reviewsHref(exam)}>{count(due, "review")} now due</a>.
          </>
        )}
      </p>
      <div class="actions">
        <ButtonLink href={newMockHref({ exam })} variant={variant}>
          Sit a mock exam
        </ButtonLink>
      </div>
    </>
  );
}
