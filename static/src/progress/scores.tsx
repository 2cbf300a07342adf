// The two charts of a score against the pass mark.

import { count } from "../lib/format";
import { formatScore } from "../lib/score";
import { mockHref, newMockHref } from "../links";
import type { Dashboard } from "./api";
import { Axes, across, ChartTable, Key, Panel, PERCENT_TICKS, up } from "./chart-parts";
import { addDays, dayOf, daysBetween, formatDay } from "./days";
import { chance, interval, percent } from "./wording";

/** That the dashboard lists. */
const MOST_MOCKS = 20;

function PassMark({ pass_percent }: { pass_percent: number }) {
  const y = up(pass_percent / 100);
  return <line class="limit" x2="100%" y1={y} y2={y} />;
}

/** Whole places from 0 to `last`, both included, and few enough to label on a phone. */
function labelledPlaces(last: number): number[] {
  const gaps = last % 3 === 0 || last > 12 ? 3 : 2;
  return [...new Set(Array.from({ length: gaps + 1 }, (_, i) => Math.round((i * last) / gaps)))];
}

export function ReadinessOverTime({ history, readiness }: Dashboard) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last || first === last) {
    return (
      <Panel title="Readiness over time">
        <p class="muted">Answer unseen questions on a second day to see your curve begin.</p>
      </Panel>
    );
  }
  const span = daysBetween(first.day, last.day);
  const trace = (of: "score" | "score_low" | "score_high") =>
    history.map((one) => `${daysBetween(first.day, one.day)},${100 * (1 - one[of])}`);
  const summary = `Your likely score went from ${percent(first.score)} on ${formatDay(first.day)} to ${percent(last.score)} on ${formatDay(last.day)}.`;
  return (
    <Panel title="Readiness over time">
      <p>{summary}</p>
      <Axes
        label="Likely score by day"
        xTitle="Day"
        yTitle="Likely score on a mock"
        xTicks={labelledPlaces(span).map((days) => ({
          at: days / span,
          label: formatDay(addDays(first.day, days)),
        }))}
        yTicks={PERCENT_TICKS}
      >
        <svg viewBox={`0 0 ${span} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polygon
            class="band"
            points={[...trace("score_high"), ...trace("score_low").reverse()].join(" ")}
          />
          <polyline class="curve" points={trace("score").join(" ")} />
        </svg>
        <PassMark {...readiness} />
        <circle class="dot" cx="100%" cy={up(last.score)} r={4} />
      </Axes>
      <Key curve="Likely score" band="90% interval" limit="Pass mark" />
      <ChartTable
        caption="Readiness by day"
        columns={["Day", "Likely score", "90% interval", "Chance of passing"]}
        rows={history.map((one) => [
          formatDay(one.day),
          percent(one.score),
          interval(one.score_low, one.score_high),
          chance(one.pass_probability),
        ])}
      />
    </Panel>
  );
}

export function MockScores({ mocks, readiness, time_zone }: Dashboard) {
  const latest = mocks.at(-1);
  if (!latest) {
    return (
      <Panel title="Mock scores">
        <p class="muted">
          <a href={newMockHref({ exam: readiness.exam })}>Sit a mock exam</a> to test the forecast
          against the clock.
        </p>
      </Panel>
    );
  }
  const days = mocks.map(({ finished_at }) => formatDay(dayOf(finished_at, time_zone)));
  const place = (index: number) => (index + 0.5) / mocks.length;
  const passes = mocks.filter(({ passed }) => passed).length;
  return (
    <Panel title="Mock scores">
      <p>
        You passed {passes} of {mocks.length === MOST_MOCKS && "your last "}
        {count(mocks.length, "mock")}, and scored{" "}
        <a href={mockHref(latest.id)}>{formatScore(latest.score)} in the latest</a>.
      </p>
      <Axes
        label="The score of each mock"
        xTitle="Mocks, in the order sat"
        yTitle="Score"
        xTicks={labelledPlaces(mocks.length - 1).map((i) => ({
          at: place(i),
          label: days[i] ?? "",
        }))}
        yTicks={PERCENT_TICKS}
      >
        <PassMark {...readiness} />
        {mocks.map(({ score, passed }, i) => (
          <circle class={passed ? "dot" : "ring"} cx={across(place(i))} cy={up(score)} r={5}>
            <title>{`${days[i]}: ${formatScore(score)}`}</title>
          </circle>
        ))}
      </Axes>
      <Key dot="Passed" ring="Not passed" limit="Pass mark" />
      <ChartTable
        caption="Mock scores"
        columns={["Mock", "Day", "Score", "Result"]}
        rows={mocks.map(({ id, title, score, passed }, i) => [
          <a href={mockHref(id)}>{title}</a>,
          days[i],
          formatScore(score),
          passed ? "Passed" : "Not passed",
        ])}
      />
    </Panel>
  );
}
