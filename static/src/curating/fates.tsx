// What becomes of the questions of a domain or an exam that is removed.

import type { Reply } from "../api/types";
import { count } from "../lib/format";
import { SelectField } from "../ui/field";

export type Refiled = Reply<"putExam">["refiled"];

interface FateFieldProps {
  label: string;
  /** The topics that they can move to. */
  targets: { id: string; title: string }[];
  value: string | undefined;
  onChange(fate: string): void;
}

export function FateField({ targets, value, ...field }: FateFieldProps) {
  const choices = [
    ...targets.map(({ id, title }) => ({ id, title: `Move them to ${title}` })),
    { id: "retire", title: "Retire them" },
    { id: "keep", title: "Keep them, in no exam" },
  ];
  // A target may have been removed since it was chosen.
  const chosen = choices.find(({ id }) => id === value)?.id;
  return <SelectField none="Choose…" choices={choices} value={chosen} {...field} />;
}

const OUTCOMES = {
  undecided: "would be in no exam. Choose what becomes of them",
  moved: "will move",
  retired: "will be retired, and can be published again under Questions",
  kept: "will stay in the bank, in no exam",
  elsewhere: "will stay in another domain or exam",
};

export function RefiledList({ refiled }: { refiled: Refiled }) {
  if (refiled.total === 0) return <p>No question is affected.</p>;
  return (
    <ul class="bullets" aria-label="What becomes of the questions">
      {Object.entries(OUTCOMES).map(([name, words]) => {
        const number = refiled[name as keyof Refiled];
        return (
          number > 0 && (
            <li key={name}>
              {count(number, "question")} {words}.
            </li>
          )
        );
      })}
    </ul>
  );
}
