import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { accountHref } from "../accounts/return-path";
import { asLearner } from "../accounts/session";
import { useAction } from "../api/action";
import { hasCode, hasStatus } from "../api/client";
import { useIdempotencyKeys } from "../api/keys";
import { answerQuestion } from "../api/operations";
import type { Answer, Confidence, Question } from "../api/types";
import { count, inWords } from "../lib/format";
import { useAddress } from "../lib/router";
import { Button } from "../ui/button";
import { ErrorNotice, Notice } from "../ui/notice";
import { ConfidencePicker } from "./confidence-picker";
import { InOpenMock } from "./in-open-mock";
import { OptionPicker } from "./option-picker";
import { rememberAnswer, rememberQuestion } from "./resources";
import { useStopwatch } from "./stopwatch";

let latestAnswer = "";

/** Tells a breakdown that was just asked for from one that was reloaded or linked to. */
export function useJustAnswered(id: string): boolean {
  const fresh = useRef(latestAnswer === id).current;
  useLayoutEffect(() => {
    latestAnswer = "";
  }, []);
  return fresh;
}

/** An answer in the making. */
export interface Draft {
  picked: string[];
  struck: string[];
  confidence: Confidence | null;
  spentMs: number;
}

const BLANK: Draft = { picked: [], struck: [], confidence: null, spentMs: 0 };

interface AnswerFormProps {
  question: Question;
  /** The practice run that the answer is part of. */
  run?: string;
  /** Where drafts are kept, by question, while the form is away. */
  drafts?: Map<string, Draft>;
  /** Leaves out striking and the confidence mark. */
  brief?: boolean;
  /** Fetches the question's current version. */
  reload(): Promise<boolean>;
  onAnswered(answer: Answer, confidence: Confidence | null): unknown;
  onAlreadyAnswered?(): void;
  /** Further actions, beside the button. */
  children?: ComponentChildren;
}

function useDraft({ question, drafts }: AnswerFormProps) {
  const [draft, setDraft] = useState(drafts?.get(question.id) ?? BLANK);
  const elapsed = useStopwatch();
  const current = useRef(() => draft);
  current.current = () => ({ ...draft, spentMs: draft.spentMs + elapsed() });
  useLayoutEffect(() => () => void drafts?.set(question.id, current.current()), []);
  const change = (changes: Partial<Draft>) => setDraft((known) => ({ ...known, ...changes }));
  return { ...draft, change, timeSpent: () => current.current().spentMs };
}

function useSubmission(props: AnswerFormProps, draft: ReturnType<typeof useDraft>) {
  const { question, run, reload } = props;
  const keyFor = useIdempotencyKeys();
  // A repeated request must be the same as the first, so it keeps that one's time.
  const times = useRef(new Map<string, number>()).current;
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );

  return useAction(async (chosen: string[]) => {
    const confidence = draft.confidence ?? undefined;
    const choice = { version: question.version, options: [...chosen].sort(), confidence, run };
    const key = keyFor([question.id, choice]);
    if (!times.has(key)) times.set(key, draft.timeSpent());
    const body = { ...choice, time_ms: times.get(key) };
    try {
      const answer = await asLearner(() => answerQuestion(question.id, body, key));
      if (!run) rememberQuestion(question);
      rememberAnswer(answer);
      if (shown.current) latestAnswer = answer.id;
      // A run counts the answer even if the learner has moved on.
      if (shown.current || run) await props.onAnswered(answer, draft.confidence);
    } catch (error) {
      if (hasCode(error, "already_answered")) props.onAlreadyAnswered?.();
      if (hasStatus(error, 409) || (run && hasStatus(error, 404))) await reload();
      throw error;
    }
  });
}

export function AnswerForm(props: AnswerFormProps) {
  const { question, brief, children } = props;
  const draft = useDraft(props);
  const [miscounted, setMiscounted] = useState(false);
  const submission = useSubmission(props, draft);
  // Option ids survive an edit, so a choice outlives a new version unless its option is gone.
  const chosen = draft.picked.filter((id) => question.options.some((option) => option.id === id));
  const complete = chosen.length === question.choose;

  function submit(event: Event) {
    event.preventDefault();
    setMiscounted(!complete);
    if (complete) submission.run(chosen);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <OptionPicker
        question={question}
        chosen={chosen}
        onChange={(picked) => draft.change({ picked })}
        struck={draft.struck}
        onStrike={brief ? undefined : (struck) => draft.change({ struck })}
      />
      {!brief && (
        <ConfidencePicker
          value={draft.confidence}
          onChange={(confidence) => draft.change({ confidence })}
        />
      )}
      {miscounted && !complete && (
        <Notice tone="warning" alert>
          Choose {inWords(question.choose)}
          {chosen.length === 0 ? " first." : `. You have chosen ${count(chosen.length, "option")}.`}
        </Notice>
      )}
      {submission.error && <SubmissionError error={submission.error} />}
      <div class="actions">
        <Button type="submit" variant="primary" busy={submission.busy}>
          Check answer
        </Button>
        {question.kind === "multi" && (
          <span class="small muted" role="status">
            {chosen.length} of {question.choose} chosen
          </span>
        )}
        {children}
      </div>
    </form>
  );
}

function SubmissionError({ error }: { error: Error }) {
  const address = useAddress();
  if (hasCode(error, "in_open_mock")) return <InOpenMock />;
  if (hasCode(error, "stale_version")) {
    return (
      <Notice tone="warning" title="This question has just been edited" alert>
        <p>Your answer was not recorded. Read the new version above, then check it again.</p>
      </Notice>
    );
  }
  if (hasCode(error, "signed_out")) {
    return (
      <Notice tone="warning" title="You were signed out" alert>
        <p>
          <a href={accountHref("/sign-in", address)}>Sign in again</a> to keep this answer in your
          history, or check it again to go on as a guest.
        </p>
      </Notice>
    );
  }
  return <ErrorNotice title="Could not check your answer; your choice is kept" error={error} />;
}
