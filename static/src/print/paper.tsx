// A question and its key, as they are on paper.

import type { ComponentChildren } from "preact";
import type { Question } from "../api/types";
import { formatList, inWords } from "../lib/format";
import { RichText } from "../ui/rich-text";
import type { KeyEntry } from "./api";

const SAYS_HOW_MANY = /\((choose|select) \w+\.?\)/i;

const letterAt = (index: number) => String.fromCharCode("A".charCodeAt(0) + index);

/** "A and C", by where the options stand in this question. */
export const lettersOf = ({ options }: Question, ids: string[]) =>
  formatList(options.flatMap(({ id }, index) => (ids.includes(id) ? letterAt(index) : [])));

export const rightLetters = (question: Question, { options }: KeyEntry) =>
  lettersOf(
    question,
    options.flatMap(({ id, correct }) => (correct ? id : [])),
  );

interface NumberedProps {
  number: number;
  /** Kept on one sheet with the number. */
  children: ComponentChildren;
  /** What follows, and may run on to the next sheet. */
  rest?: ComponentChildren;
}

export function Numbered({ number, children, rest }: NumberedProps) {
  return (
    <li class="paper-item">
      <div class="paper-head">
        <strong>{number}.</strong>
        <div class="paper-body">{children}</div>
      </div>
      {rest && <div class="paper-rest">{rest}</div>}
    </li>
  );
}

interface PromptProps {
  question: Question;
  chosen?: string[];
  children?: ComponentChildren;
}

export function Prompt({ question, chosen = [], children }: PromptProps) {
  return (
    <div class="paper-prompt">
      <RichText html={question.stem_html} />
      {question.choose > 1 && !SAYS_HOW_MANY.test(question.stem) && (
        <p class="muted">Choose {inWords(question.choose)}.</p>
      )}
      <ol class="paper-options">
        {question.options.map(({ id, text_html }, index) => (
          <li key={id}>
            <span class={chosen.includes(id) ? "letter marked" : "letter"}>{letterAt(index)}</span>
            <RichText html={text_html} />
          </li>
        ))}
      </ol>
      {children}
    </div>
  );
}

export function Reasons({ question, entry }: { question: Question; entry: KeyEntry }) {
  const reasons = question.options.flatMap(({ id }, index) => {
    const { correct, why_html } = entry.options.find((option) => option.id === id) ?? {};
    return why_html ? { letter: letterAt(index), correct, why_html } : [];
  });
  return (
    <div class="paper-reasons">
      {entry.disputed && (
        <p>
          <strong>A measurement contradicts this key.</strong>
        </p>
      )}
      {entry.explanation_html && <RichText html={entry.explanation_html} />}
      {reasons.map(({ letter, correct, why_html }) => (
        <Labelled
          key={letter}
          label={`${letter}, ${correct ? "right" : "wrong"}`}
          html={why_html}
        />
      ))}
      {entry.trap_html && <Labelled label="The trap" html={entry.trap_html} />}
    </div>
  );
}

function Labelled({ label, html }: { label: string; html: string }) {
  return (
    <div class="paper-reason">
      <strong>{label}</strong>
      <RichText html={html} />
    </div>
  );
}

export const Withheld = () => <p>Its key is held back: it is in a mock that you have open.</p>;
