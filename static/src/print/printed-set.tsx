import { hasStatus } from "../api/client";
import { listQuestions } from "../api/operations";
import { listAll } from "../api/paging";
import { useResource } from "../api/resource";
import type { Question } from "../api/types";
import { useSet } from "../exams/resources";
import { count } from "../lib/format";
import { setHref } from "../links";
import { NotFoundPage, Page } from "../ui/page";
import { Loaded } from "../ui/states";
import { getSetKey, type KeyEntry } from "./api";
import { Numbered, Prompt, Reasons, rightLetters, Withheld } from "./paper";
import { Toolbar, useKeyWanted } from "./toolbar";

/** Both at once, so that the key is for the questions that are printed. */
async function loadPaper(set: string, withKey: boolean) {
  const [questions, key] = await Promise.all([
    listAll((page) => listQuestions({ set, ...page })),
    withKey ? listAll((page) => getSetKey(set, page)) : null,
  ]);
  return { questions, key };
}

export function PrintedSet({ id }: { id: string }) {
  const set = useSet(id);
  const withKey = useKeyWanted();
  const paper = useResource(`me/print/sets/${id}/${withKey}`, () => loadPaper(id, withKey));
  if (hasStatus(set.error, 404)) return <NotFoundPage what="set" />;
  return (
    <Page title={set.data && `${set.data.title}${withKey ? ", with its key" : ""}`}>
      <Toolbar
        back={{ href: setHref(id), title: "Back to the set" }}
        ready={Boolean(set.data && paper.data)}
      />
      <Loaded resource={set} what="the set">
        {({ title }) => (
          <article class="paper">
            <h1>{title}</h1>
            <Loaded resource={paper} what="the questions">
              {({ questions, key }) => (
                <>
                  <p class="muted">
                    {count(questions.length, "question")} · {location.host}
                    {setHref(id)}
                  </p>
                  <ol class="paper-list" aria-label="Questions">
                    {questions.map((question, index) => (
                      <Numbered key={question.id} number={index + 1}>
                        <Prompt question={question} />
                      </Numbered>
                    ))}
                  </ol>
                  {key && <Key questions={questions} entries={key} />}
                </>
              )}
            </Loaded>
          </article>
        )}
      </Loaded>
    </Page>
  );
}

function Key({ questions, entries }: { questions: Question[]; entries: KeyEntry[] }) {
  const byQuestion = new Map(entries.map((entry) => [entry.question, entry]));
  return (
    <section class="paper-key">
      <h2>Key</h2>
      <ol class="paper-list" aria-label="Key">
        {questions.map((question, index) => {
          const entry = byQuestion.get(question.id);
          return (
            <Numbered key={question.id} number={index + 1}>
              {entry ? (
                <>
                  <h3>Answer: {rightLetters(question, entry)}</h3>
                  <Reasons question={question} entry={entry} />
                </>
              ) : (
                <Withheld />
              )}
            </Numbered>
          );
        })}
      </ol>
    </section>
  );
}
