import { useExams, useSets } from "../api/catalogue";
import type { Exam, QuestionSet } from "../api/types";
import { count } from "../lib/format";
import { examHref, setHref } from "../links";
import { LinkCard } from "../ui/card";
import { Loaded } from "../ui/states";

export function Catalogue() {
  const exams = useExams();
  const sets = useSets();
  return (
    <Loaded resource={exams} what="the exams">
      {(items) => (
        <>
          <Exams exams={items.filter(({ published_questions }) => published_questions > 0)} />
          <Loaded resource={sets} what="the sets">
            {(all) => <Sets sets={all.filter(({ questions }) => questions.length > 0)} />}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}

function Exams({ exams }: { exams: Exam[] }) {
  if (exams.length === 0) return null;
  return (
    <section class="section">
      <h2>Exams</h2>
      <ul class="cards">
        {exams.map((exam) => (
          <LinkCard key={exam.id} href={examHref(exam.id)} title={exam.title} eyebrow={exam.id}>
            {count(exam.published_questions, "question")} · {count(exam.domains.length, "domain")}
          </LinkCard>
        ))}
      </ul>
    </section>
  );
}

function Sets({ sets }: { sets: QuestionSet[] }) {
  if (sets.length === 0) return null;
  return (
    <section class="section">
      <h2>Sets</h2>
      <p class="muted">One subject at a time, to practise, sit as a mock or print.</p>
      <ul class="set-list">
        {sets.map(({ id, title, questions }) => (
          <li key={id}>
            <a href={setHref(id)}>{title}</a>
            <span class="small muted">{count(questions.length, "question")}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
