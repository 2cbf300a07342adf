import { zoneName } from "../accounts/time-zone";
import { count } from "../lib/format";
import type { Dashboard } from "./api";
import { across, ChartTable, Panel } from "./chart-parts";
import { addDays, daysBetween, formatDay, formatMonth, weekday } from "./days";

const WEEKS = 26;
/** The fewest answers that earn each shade. */
const SHADES = [0, 1, 10, 25];
const SHADE_NAMES = ["None", "1–9", "10–24", "25+"];

export function Activity({ activity, today, time_zone }: Dashboard) {
  const start = addDays(today, -weekday(today) - 7 * (WEEKS - 1));
  const shown = activity.filter(({ day }) => day >= start);
  if (shown.length === 0) return null;
  const answersOn = new Map(shown.map(({ day, answers }) => [day, answers]));
  const days = Array.from({ length: daysBetween(start, today) + 1 }, (_, i) => addDays(start, i));
  const total = shown.reduce((sum, { answers }) => sum + answers, 0);
  const column = (index: number) => across(Math.floor(index / 7) / WEEKS);
  return (
    <Panel title="Activity">
      <p>
        You gave {count(total, "answer")} on {count(shown.length, "day")} in the last {WEEKS} weeks,
        across all exams.
      </p>
      <div class="calendar">
        <svg class="drawing" role="img" aria-label="A calendar of answers a day">
          {["Mon", "Wed", "Fri", "Sun"].map((name, i) => (
            <text class="end" x={-6} y={across((2 * i + 0.42) / 7)} dy="0.35em">
              {name}
            </text>
          ))}
          {days.map((day, i) => {
            const answers = answersOn.get(day) ?? 0;
            const startsMonth = i % 7 === 0 && Number(day.slice(8)) <= 7;
            return (
              <g>
                {startsMonth && (
                  <text x={column(i)} y={-6}>
                    {formatMonth(day)}
                  </text>
                )}
                <rect
                  class={`shade-${SHADES.findLastIndex((fewest) => answers >= fewest)}`}
                  x={column(i)}
                  y={across((i % 7) / 7)}
                  width={across(0.84 / WEEKS)}
                  height={across(0.84 / 7)}
                  rx={2}
                >
                  <title>{`${formatDay(day)}: ${count(answers, "answer")}`}</title>
                </rect>
              </g>
            );
          })}
        </svg>
      </div>
      <p class="meta key shades">
        Answers a day:
        {SHADE_NAMES.map((name, shade) => (
          <span>
            <svg class="drawing" aria-hidden="true">
              <rect class={`shade-${shade}`} width="100%" height="100%" rx={2} />
            </svg>
            {name}
          </span>
        ))}
      </p>
      <p class="small muted">
        Days follow {zoneName(time_zone)} time. <a href="/account">Change the time zone</a>.
      </p>
      <ChartTable
        caption="Answers by day"
        columns={["Day", "Answers", "Correct"]}
        rows={shown.map(({ day, answers, correct }) => [formatDay(day), answers, correct])}
      />
    </Panel>
  );
}
