// Where a learner left off.

import { settleTimeZone } from "../accounts/time-zone";
import { listAnswers, listMocks } from "../api/operations";
import { listRuns, type RunSummary } from "../practice/api";
import { getPlan, getStudiedExam } from "../progress/api";

const MOST_OF_EACH = 2;
const RUNS_TO_CHOOSE_FROM = 10;
const FRESH_MS = 7 * 24 * 60 * 60 * 1000;

export type Standing = NonNullable<Awaited<ReturnType<typeof loadStanding>>>;

async function loadStudies() {
  const [{ items }, { exam }] = await Promise.all([listAnswers({ limit: 1 }), getStudiedExam()]);
  if (!exam) return items.length > 0 ? { plan: null } : null;
  await settleTimeZone();
  return { plan: await getPlan(exam) };
}

/** Null for someone who has not begun. */
export async function loadStanding() {
  const [studies, { items: mocks }, { items: open }] = await Promise.all([
    loadStudies(),
    listMocks({ state: "open", limit: MOST_OF_EACH }),
    listRuns({ state: "open", limit: RUNS_TO_CHOOSE_FROM }),
  ]);
  const plan = studies?.plan;
  // The plan's card continues today's run, and has taken the place of earlier days'.
  const isPlanned = ({ filter }: RunSummary) =>
    plan && filter.plan && (filter.exam === plan.exam || filter.plan !== plan.today);
  const runs = open
    .filter((run) => !isPlanned(run) && Date.now() - Date.parse(run.started_at) < FRESH_MS)
    .slice(0, MOST_OF_EACH);
  if (!studies && mocks.length + runs.length === 0) return null;
  return { mocks, runs, plan };
}
