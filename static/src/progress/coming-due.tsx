import { count } from "../lib/format";
import { reviewsHref } from "../links";
import { StartButton } from "../practice/start-button";
import type { Dashboard } from "./api";
import { Axes, across, ChartTable, Panel, up, wholeAxis } from "./chart-parts";
import { addDays, daysBetween, formatDay } from "./days";

const DAYS = 14;
const MOST_AT_ONCE = 20;
const LABELLED_DAYS = [0, 4, 8, 12];

export function ComingDue({ coming_due, due, today, readiness: { exam } }: Dashboard) {
  const queue = <a href={reviewsHref(exam)}>See the review queue</a>;
  if (coming_due.length === 0) {
    return (
      <Panel title="Reviews coming due">
        <p class="muted">No review is due in the next two weeks. {queue}.</p>
      </Panel>
    );
  }
  const { top, ticks } = wholeAxis(Math.max(...coming_due.map(({ reviews }) => reviews)));
  const later = (coming_due.find(({ day }) => day === today)?.reviews ?? 0) - due;
  const name = (day: string) => (day === today ? "Today" : formatDay(day));
  return (
    <Panel title="Reviews coming due">
      <p>
        {due > 0 ? `You have ${count(due, "review")} due now.` : "Nothing is due now."}{" "}
        {later > 0 && `${later} ${later === 1 ? "comes" : "come"} due later today. `}
        {queue}.
      </p>
      <Axes
        label="Reviews due on each day of the next two weeks"
        xTitle="Day (today includes the overdue)"
        yTitle="Reviews"
        xTicks={LABELLED_DAYS.map((days) => ({
          at: (days + 0.5) / DAYS,
          label: name(addDays(today, days)),
        }))}
        yTicks={ticks}
      >
        {coming_due.map(({ day, reviews }) => (
          <rect
            class="bar"
            x={across((daysBetween(today, day) + 0.15) / DAYS)}
            width={across(0.7 / DAYS)}
            y={up(reviews / top)}
            height={across(reviews / top)}
          >
            <title>{`${name(day)}: ${count(reviews, "review")}`}</title>
          </rect>
        ))}
      </Axes>
      {due > 0 && (
        <div class="actions">
          <StartButton run={{ exam, only: ["due"], length: MOST_AT_ONCE }}>
            {due > MOST_AT_ONCE ? `Review ${MOST_AT_ONCE} of them` : "Review what is due"}
          </StartButton>
        </div>
      )}
      <ChartTable
        caption="Reviews by day"
        columns={["Day", "Reviews"]}
        rows={coming_due.map(({ day, reviews }) => [name(day), reviews])}
      />
    </Panel>
  );
}
