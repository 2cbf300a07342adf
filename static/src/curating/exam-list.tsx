import { useResource } from "../api/resource";
import { count } from "../lib/format";
import { examEditorHref, NEW_EXAM_HREF, NEW_SET_HREF, setEditorHref } from "../links";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { Row } from "../ui/row-list";
import { Section } from "../ui/section";
import { Loaded } from "../ui/states";
import { listAuthoredSets } from "./api";
import { examSource, setSource, useAuthoredExams } from "./sources";

interface Entry {
  id: string;
  href: string;
  title: string;
  starter: boolean;
  facts: string[];
}

export function ExamList() {
  const exams = useAuthoredExams();
  const sets = useResource("me/admin/sets", listAuthoredSets);
  return (
    <>
      <div class="actions">
        <ButtonLink href={NEW_EXAM_HREF} variant="primary">
          New exam
        </ButtonLink>
        <ButtonLink href={NEW_SET_HREF}>New set</ButtonLink>
      </div>
      <Section title="Exams">
        <Loaded resource={exams} what="the exams">
          {(items) => (
            <Entries
              what="exams"
              entries={items.map((exam) => {
                const { title, domains, pass_percent } = examSource(exam);
                const size = `${count(exam.questions, "question")} in ${count(domains.length, "domain")}`;
                const facts = [size, `Pass mark ${pass_percent}%`];
                return { ...exam, href: examEditorHref(exam.id), title, facts };
              })}
            />
          )}
        </Loaded>
      </Section>
      <Section title="Sets">
        <Loaded resource={sets} what="the sets">
          {(items) => (
            <Entries
              what="sets"
              entries={items.map((set) => {
                const { title, questions } = setSource(set);
                const facts = [count(questions.length, "question")];
                return { ...set, href: setEditorHref(set.id), title, facts };
              })}
            />
          )}
        </Loaded>
      </Section>
    </>
  );
}

function Entries({ what, entries }: { what: string; entries: Entry[] }) {
  if (entries.length === 0) return <p class="muted">There are no {what} yet.</p>;
  return (
    <ul class="rows" aria-label={what}>
      {entries.map(({ id, href, title, starter, facts }) => (
        <Row key={id} href={href} title={title}>
          {starter && <Badge tone="neutral">Starter bank</Badge>}
          <code>{id}</code>
          {facts.map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
        </Row>
      ))}
    </ul>
  );
}
