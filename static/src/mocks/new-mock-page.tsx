import { useState } from "preact/hooks";
import { asLearner, useSession } from "../accounts/session";
import { useAction } from "../api/action";
import { useExams, useSets } from "../api/catalogue";
import { useIdempotencyKeys } from "../api/keys";
import type { Body, Exam, QuestionSet } from "../api/types";
import { count } from "../lib/format";
import { navigate, useAddress } from "../lib/router";
import { mockHref, newMockHref } from "../links";
import { Button } from "../ui/button";
import { SelectField, TextField } from "../ui/field";
import { ErrorNotice } from "../ui/notice";
import { Page } from "../ui/page";
import { Empty, Loaded } from "../ui/states";
import { startMock } from "./api";
import { OpenMocks } from "./mocks-page";
import { formatDuration } from "./wording";

const MOST_QUESTIONS = 1000;
const EXTRA_PERCENTS = [0, 25, 50, 100];
const UNTIMED = "untimed";

/** What a mock can be drawn from. */
interface Source {
  id: string;
  title: string;
  query: { exam?: string; set?: string };
  usualLength: number;
  available: number;
  /** A set's time and pass mark are known only to the server. */
  exam?: Exam;
}

const fromExam = (exam: Exam): Source => ({
  id: `exam/${exam.id}`,
  title: exam.title,
  query: { exam: exam.id },
  usualLength: exam.questions,
  available: exam.published_questions,
  exam,
});

const fromSet = ({ id, title, questions }: QuestionSet): Source => ({
  id: `set/${id}`,
  title: `Set: ${title}`,
  query: { set: id },
  usualLength: Math.min(questions.length, MOST_QUESTIONS),
  available: questions.length,
});

export function NewMockPage() {
  const exams = useExams();
  const sets = useSets();
  const user = useSession().data;
  return (
    <Page title="Start a mock exam">
      <header class="page-header">
        <nav class="breadcrumb" aria-label="Breadcrumb">
          <a href="/mocks">Mock exams</a>
        </nav>
        <h1>Start a mock exam</h1>
      </header>
      <Loaded resource={exams} what="the exams">
        {(allExams) => (
          <Loaded resource={sets} what="the sets">
            {(allSets) => (
              <Chooser sources={[...allExams.map(fromExam), ...allSets.map(fromSet)]} />
            )}
          </Loaded>
        )}
      </Loaded>
      {user && <OpenMocks key={user.id} />}
    </Page>
  );
}

function Chooser({ sources }: { sources: Source[] }) {
  const { searchParams } = useAddress();
  const kind = ["set", "exam"].find((name) => searchParams.get(name));
  const asked = kind && `${kind}/${searchParams.get(kind)}`;
  const source = sources.find(({ id, available }) => (asked ? id === asked : available > 0));
  if (!sources.some(({ available }) => available > 0)) {
    return (
      <Empty title="Nothing to sit yet">
        <p>No exam or set has a published question.</p>
      </Empty>
    );
  }
  function pick(chosen: string) {
    const query = sources.find(({ id }) => id === chosen)?.query;
    navigate(newMockHref(query), { replace: true });
  }
  return (
    <div class="card stack">
      <SelectField
        label="Exam or set"
        none={source ? undefined : "Choose one"}
        error={source ? undefined : `There is no ${kind} “${searchParams.get(kind ?? "")}”.`}
        choices={sources}
        value={source?.id}
        onChange={pick}
      />
      {source && <Settings key={source.id} source={source} />}
    </div>
  );
}

function timings({ exam, available }: Source, length: number) {
  const drawn = Math.min(length, available);
  const usualSeconds = exam && Math.ceil((exam.minutes * 60 * drawn) / exam.questions);
  const timed = EXTRA_PERCENTS.map((percent) => {
    const name = percent === 0 ? "The exam’s time" : `${percent}% extra time`;
    const ms = usualSeconds && Math.ceil((usualSeconds * (100 + percent)) / 100) * 1000;
    return { id: String(percent), title: ms ? `${name}: ${formatDuration(ms)}` : name };
  });
  return [...timed, { id: UNTIMED, title: "No timer" }];
}

function useStart() {
  const keyFor = useIdempotencyKeys();
  return useAction(async (body: Body<"startMock">) => {
    const mock = await asLearner(() => startMock(body, keyFor(body)));
    navigate(mockHref(mock.id), { replace: true });
  });
}

function Settings({ source }: { source: Source }) {
  const { exam, usualLength, available } = source;
  const [typed, setTyped] = useState(String(usualLength));
  const [timing, setTiming] = useState("0");
  const [tried, setTried] = useState(false);
  const start = useStart();
  const length = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  const valid = length >= 1 && length <= MOST_QUESTIONS;

  function submit(event: Event) {
    event.preventDefault();
    setTried(true);
    const time = timing === UNTIMED ? { untimed: true } : { extra_time_percent: Number(timing) };
    if (valid) start.run({ ...source.query, questions: length, ...time });
    else (event.currentTarget as HTMLFormElement).querySelector("input")?.focus();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="mock-settings">
        <TextField
          label="Questions"
          inputMode="numeric"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          error={tried && !valid ? `Enter a whole number from 1 to ${MOST_QUESTIONS}.` : undefined}
          hint={
            exam
              ? `The exam asks ${usualLength}, and the bank has ${available}.`
              : `The set has ${count(available, "question")}, asked in its order.`
          }
        />
        <SelectField
          label="Time"
          hint="The time is in proportion to the length."
          choices={timings(source, length)}
          value={timing}
          onChange={setTiming}
        />
      </div>
      <ul class="bullets small">
        <li>Each choice is saved as you make it. The answers show at the end.</li>
        {timing !== UNTIMED && (
          <li>The clock starts at once, and runs on if you close the page.</li>
        )}
        <li>Mocks are not proctored, and a result is no certificate.</li>
        <li>
          The pass mark{exam && ` of ${exam.pass_percent}%`} is ours, and may differ from the real
          exam’s.
        </li>
      </ul>
      {start.error && <ErrorNotice title="Could not start the mock" error={start.error} />}
      <div class="actions">
        <Button type="submit" variant="primary" busy={start.busy}>
          Start the mock
        </Button>
      </div>
    </form>
  );
}
