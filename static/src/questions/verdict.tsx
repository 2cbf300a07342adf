import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Breakdown } from "../api/types";
import { inWords } from "../lib/format";
import { hasMaths } from "../rich-text/enhance";
import { excerpt } from "../rich-text/excerpt";
import { Icon } from "../ui/icon";
import { RichText } from "../ui/rich-text";

const VERDICTS = {
  correct: { words: "Correct", tone: "good", icon: "check" },
  partly: { words: "Partly right", tone: "warning", icon: "half" },
  incorrect: { words: "Incorrect", tone: "bad", icon: "cross" },
  unanswered: { words: "Unanswered", tone: "neutral", icon: "dash" },
} as const;

export function verdictOf({ correct, options }: Breakdown) {
  if (correct) return VERDICTS.correct;
  const chosen = options.filter((option) => option.chosen);
  if (chosen.length === 0) return VERDICTS.unanswered;
  return chosen.some((option) => option.correct) ? VERDICTS.partly : VERDICTS.incorrect;
}

function Key({ breakdown }: { breakdown: Breakdown }) {
  const right = breakdown.options.filter((option) => option.correct);
  if (right.length === 1) {
    const html = right[0]?.text_html ?? "";
    if (hasMaths(html)) return <>The answer: {<RichText html={html} />}</>;
    return <>The answer: {excerpt(html, 160)}</>;
  }
  const found = right.filter((option) => option.chosen).length;
  return (
    <>
      You chose {found ? inWords(found) : "none"} of the {inWords(right.length)} right answers.
      {verdictOf(breakdown) === VERDICTS.partly && " Only the whole set counts as correct."}
    </>
  );
}

export interface VerdictProps {
  breakdown: Breakdown;
  /** Whether the verdict takes the focus, which has a screen reader say it. */
  takeFocus: boolean;
  /** Shown beside the verdict. */
  action?: ComponentChildren;
}

export function Verdict({ breakdown, takeFocus, action }: VerdictProps) {
  const { words, tone, icon } = verdictOf(breakdown);
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (takeFocus) heading.current?.focus();
  }, []);
  return (
    <div class={`verdict tone-${tone}`}>
      <span class="mark">
        <Icon name={icon} />
      </span>
      <div class="verdict-text">
        <h2 ref={heading} tabIndex={-1} aria-describedby={id}>
          {words}
        </h2>
        <div id={id}>
          <Key breakdown={breakdown} />
        </div>
        {breakdown.evidence && <a href="#evidence">See the evidence</a>}
      </div>
      {action}
    </div>
  );
}
