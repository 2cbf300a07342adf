import { useState } from "preact/hooks";
import { asLearner } from "../accounts/session";
import { settleTimeZone } from "../accounts/time-zone";
import { useAction } from "../api/action";
import { announce } from "../lib/announce";
import { Button } from "../ui/button";
import { TextField } from "../ui/field";
import { ErrorNotice } from "../ui/notice";
import { type Plan, setGoal } from "./api";

interface GoalFormProps {
  plan: Pick<Plan, "exam" | "exam_date" | "minutes_per_day">;
  onSaved(plan: Plan): unknown;
}

export function GoalForm({ plan, onSaved }: GoalFormProps) {
  // A field follows the stored goal until it is typed in, so that it never sends back a stale one.
  const [date = plan.exam_date ?? "", setDate] = useState<string>();
  const [minutes = String(plan.minutes_per_day), setMinutes] = useState<string>();
  const save = useAction(async () => {
    const goal = { exam_date: date || null, minutes_per_day: Number(minutes) };
    // A goal may be a new guest's first act, and the days to the exam depend on their zone.
    await onSaved(await asLearner(() => settleTimeZone().then(() => setGoal(plan.exam, goal))));
    setDate(undefined);
    setMinutes(undefined);
    announce("Your goal is saved.");
  });
  function submit(event: Event) {
    event.preventDefault();
    save.run();
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="goal-fields">
        <TextField
          label="Exam date"
          hint="Optional"
          type="date"
          max="9999-12-31"
          value={date}
          onInput={(event) => setDate(event.currentTarget.value)}
        />
        <TextField
          label="Minutes a day"
          type="number"
          min={1}
          max={1440}
          required
          value={minutes}
          onInput={(event) => setMinutes(event.currentTarget.value)}
        />
      </div>
      {save.error && <ErrorNotice title="Could not save your goal" error={save.error} />}
      <div class="actions">
        <Button type="submit" busy={save.busy}>
          Save the goal
        </Button>
      </div>
    </form>
  );
}
