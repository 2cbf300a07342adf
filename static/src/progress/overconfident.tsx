import { count } from "../lib/format";
import { questionHref } from "../links";
import { StartButton } from "../practice/start-button";
import { excerpt } from "../rich-text/excerpt";
import type { Dashboard } from "./api";
import { Panel } from "./chart-parts";

const MOST_SHOWN = 5;
const LONGEST_RUN = 1000;

export function Overconfident({ overconfident, latest_overconfident, readiness }: Dashboard) {
  if (overconfident === 0) {
    return (
      <Panel title="Sure but wrong">
        <p class="muted">None. An answer that you mark “Sure” and get wrong will show here.</p>
      </Panel>
    );
  }
  const length = Math.min(overconfident, LONGEST_RUN);
  return (
    <Panel title="Sure but wrong">
      <p>
        You were sure of a wrong answer to {count(overconfident, "question")}.
        {overconfident > MOST_SHOWN && " These are the latest."}
      </p>
      <ul class="plain-rows small">
        {latest_overconfident.slice(0, MOST_SHOWN).map(({ question, stem_html }) => (
          <li key={question}>
            <a href={questionHref(question)}>{excerpt(stem_html, 120) || question}</a>
          </li>
        ))}
      </ul>
      <div class="actions">
        <StartButton run={{ exam: readiness.exam, only: ["overconfident"], length }}>
          {overconfident === 1 ? "Retry it" : `Retry all ${length}`}
        </StartButton>
      </div>
    </Panel>
  );
}
