import type { ComponentChildren } from "preact";
import type { Evidence, Exam, OptionAnalysis, Question } from "../api/types";
import { ClaimView } from "../claims/claim";
import { AboutClaims, DisputeNotice } from "../claims/notices";
import { EvidenceView } from "../evidence/evidence";
import { useLab } from "../evidence/titles";
import { count } from "../lib/format";
import { evidenceHref } from "../links";
import { QuestionTools } from "../saved/question-tools";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { Icon } from "../ui/icon";
import { Notice } from "../ui/notice";
import { RichText } from "../ui/rich-text";
import { Section } from "../ui/section";
import { Credits, Sources } from "./credits";
import { Related } from "./related";
import { Verdict, type VerdictProps } from "./verdict";

const FORMAT_TAGS = ["number-formats", "loss-scaling"];
const FORMAT_LABS = ["precision", "loss-scaling"];

interface BreakdownProps extends VerdictProps {
  /** Fetches the breakdown again, when its evidence has changed. */
  reload(): Promise<boolean>;
  /** For its tags. Undefined once it has left the bank. */
  question?: Question;
  /** The exam that it is being studied for. */
  exam?: Exam;
  /** The actions that follow it. */
  children?: ComponentChildren;
  /** For an author, who has not answered: no verdict, tools or related questions. */
  preview?: boolean;
}

export function BreakdownView(props: BreakdownProps) {
  const { question: id, stem_html, explanation_html, options, trap_html } = props.breakdown;
  const { evidence, first_attempts } = props.breakdown;
  const tags = props.question?.tags ?? [];
  const aboutFormats =
    tags.some((tag) => FORMAT_TAGS.includes(tag)) || FORMAT_LABS.includes(evidence?.lab ?? "");
  return (
    <>
      <div class="stem">
        <RichText html={stem_html} />
      </div>
      {!props.preview && <Verdict {...props} />}
      {props.breakdown.regraded && (
        <Notice title="The key was corrected">
          <p>Your answer has been graded again. The marks and reasons here are the new ones.</p>
        </Notice>
      )}
      <DisputeNotice {...props.breakdown} />
      {explanation_html && (
        <Section title="Explanation">
          <RichText html={explanation_html} />
        </Section>
      )}
      {aboutFormats && (
        <p class="small">
          To see how each format rounds a value, try the{" "}
          <a href="/formats">number-format explorer</a>.
        </p>
      )}
      <Section title="Option by option">
        <AboutClaims {...props.breakdown} />
        {first_attempts !== undefined && (
          <p class="small muted">
            The shares come from the first attempts of {count(first_attempts, "learner")}.
          </p>
        )}
        <ul class="analyses">
          {options.map((option) => (
            <Analysis key={option.id} option={option} evidence={evidence} />
          ))}
        </ul>
      </Section>
      {trap_html && (
        <section class="notice tone-warning">
          <Icon name="warning" />
          <div class="notice-body">
            <h2 class="notice-title">The exam trap</h2>
            <RichText html={trap_html} />
          </div>
        </section>
      )}
      {evidence && (
        <Section title="Evidence" anchor="evidence">
          <EvidenceView evidence={evidence} options={options} reload={props.reload} />
          <div class="actions">
            <ButtonLink href={evidenceHref(evidence)}>
              <Icon name="flask" /> Try other parameters
            </ButtonLink>
          </div>
        </Section>
      )}
      <Sources {...props.breakdown} />
      <Credits breakdown={props.breakdown} exam={props.exam} />
      {!props.preview && (
        <>
          <div class="stack closing">
            <div class="actions">{props.children}</div>
            <QuestionTools key={id} question={id} showNote />
          </div>
          {props.question && <Related id={id} tags={tags} />}
        </>
      )}
    </>
  );
}

function OptionClaim({ option, evidence }: { option: OptionAnalysis; evidence: Evidence }) {
  const lab = useLab(evidence.lab);
  return <ClaimView option={option} lab={lab} seeds={evidence.result?.seeds} folded />;
}

function Analysis({ option, evidence }: { option: OptionAnalysis; evidence: Evidence | null }) {
  const tone = option.correct ? "good" : option.chosen ? "bad" : "neutral";
  return (
    <li class={`analysis tone-${tone}`}>
      <span class="mark">
        <Icon name={option.correct ? "check" : "cross"} />
      </span>
      <div class="analysis-body">
        <p class="analysis-label">
          {option.correct ? "Right answer" : "Wrong answer"}
          {option.chosen && <Badge>Your choice</Badge>}
          {option.share !== undefined && (
            <span class="analysis-share">{Math.round(100 * option.share)}% chose this</span>
          )}
        </p>
        <div class="analysis-option">
          <RichText html={option.text_html} />
        </div>
        {option.why_html && (
          <div class="analysis-why">
            <RichText html={option.why_html} />
          </div>
        )}
        {evidence && option.claim && <OptionClaim option={option} evidence={evidence} />}
      </div>
    </li>
  );
}
