import type { Breakdown, OptionAnalysis } from "../api/types";
import { Limits, SetUp } from "../evidence/lab-details";
import { ProvenanceBadge } from "../evidence/provenance";
import { excerpt } from "../rich-text/excerpt";
import { Disclosure } from "../ui/disclosure";
import { Notice } from "../ui/notice";
import { contradictsKey } from "./claim";

const DISPUTED = "This question is disputed";

/** Shown before an answer, so it names no option. */
export function DisputeWarning() {
  return (
    <Notice tone="warning" title={DISPUTED}>
      <p>A measurement contradicts its key. Answer it to see where.</p>
    </Notice>
  );
}

export function describeContradiction({ text_html, correct }: OptionAnalysis): string {
  const finding = correct ? "right, but its claim fails" : "wrong, but its claim holds";
  return `“${excerpt(text_html, 160)}” is keyed ${finding} in the lab.`;
}

export function DisputeNotice({ disputed, options }: Breakdown) {
  if (!disputed) return null;
  return (
    <Notice tone="warning" title={DISPUTED} alert>
      {options.filter(contradictsKey).map((option) => (
        <p key={option.id}>{describeContradiction(option)}</p>
      ))}
      <p class="small">
        Your answer was marked by the key. Weigh the evidence before you learn it.
      </p>
    </Notice>
  );
}

/** What a claim is, and how far the experiment behind the verdicts reaches. */
export function AboutClaims({ options, evidence }: Breakdown) {
  if (!options.some(({ claim }) => claim)) return null;
  const result = evidence?.result;
  return (
    <div>
      <p class="small muted">
        A claim is what the lab would show if that option were the best answer. It holds if it is
        true for every seed, and fails if for none. The verdict is about one small experiment.
      </p>
      {result && (
        <Disclosure title="The experiment’s set-up and limits">
          <p>
            <ProvenanceBadge result={result} origin={evidence.origin} />
          </p>
          <Limits result={result} />
          <SetUp result={result} />
        </Disclosure>
      )}
    </div>
  );
}
