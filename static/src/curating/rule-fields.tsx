import { CheckField, TextField } from "../ui/field";
import { LongText } from "../ui/long-text";
import { NumberField } from "./parts";
import type { ExamSource } from "./sources";

const NOTE_LIMIT = 20_000;

export function RuleFields(props: { exam: ExamSource; change(fields: Partial<ExamSource>): void }) {
  const { exam, change } = props;
  return (
    <>
      <TextField
        label="Title"
        required
        value={exam.title}
        onInput={(event) => change({ title: event.currentTarget.value })}
      />
      <div class="field-pair">
        <NumberField
          label="Questions in a mock"
          min={1}
          value={exam.questions}
          onChange={(questions) => change({ questions })}
        />
        <NumberField
          label="Minutes"
          min={1}
          value={exam.minutes}
          onChange={(minutes) => change({ minutes })}
        />
        <NumberField
          label="Pass mark, in %"
          min={1}
          max={100}
          value={exam.pass_percent}
          onChange={(pass_percent) => change({ pass_percent })}
        />
      </div>
      <CheckField
        label="Give partial credit where a question has several answers"
        checked={exam.scoring === "partial"}
        onChange={(partial) => change({ scoring: partial ? "partial" : undefined })}
      />
      <TextField
        label="Blueprint date"
        hint="Optional, such as 2026-11 or 2026-11-30."
        value={exam.blueprint_date ?? ""}
        onInput={(event) => change({ blueprint_date: event.currentTarget.value })}
      />
      <LongText
        label="Note for learners"
        limit={NOTE_LIMIT}
        value={exam.note ?? ""}
        onChange={(note) => change({ note })}
      />
    </>
  );
}
