import { useEffect, useState } from "preact/hooks";
import { useSession } from "../accounts/session";
import { useExams } from "../api/catalogue";
import { count } from "../lib/format";
import { navigate } from "../lib/router";
import { progressHref } from "../links";
import { LinkCard } from "../ui/card";
import { Page } from "../ui/page";
import { Empty, Loaded, Loading } from "../ui/states";
import { getStudiedExam } from "./api";

export function ProgressChoicePage() {
  const session = useSession();
  const [searched, setSearched] = useState(false);
  useEffect(() => {
    if (!session.data) return;
    let wanted = true;
    // If the search fails, the learner can still choose.
    getStudiedExam()
      .catch(() => ({ exam: null }))
      .then(({ exam }) => {
        if (wanted && exam) navigate(progressHref(exam), { replace: true });
        else setSearched(true);
      });
    return () => {
      wanted = false;
    };
  }, [session.data?.id]);
  const choosing = searched || session.data === null || session.error;
  return (
    <Page title={choosing ? "Your progress" : undefined} width="wide">
      {choosing ? <Choice /> : <Loading what="your progress" />}
    </Page>
  );
}

function Choice() {
  return (
    <>
      <header class="page-header">
        <h1>Your progress</h1>
        <p class="lead">See how ready you are, where you lose marks and what to study today.</p>
      </header>
      <section class="stack">
        <h2>Which exam are you studying for?</h2>
        <Loaded resource={useExams()} what="the exams">
          {(exams) =>
            exams.length === 0 ? (
              <Empty title="This bank has no exams yet">
                <a href="/questions">Browse the questions</a>
              </Empty>
            ) : (
              <ul class="cards">
                {exams.map(({ id, title, published_questions }) => (
                  <LinkCard key={id} href={progressHref(id)} title={title} eyebrow={id}>
                    {count(published_questions, "question")}
                  </LinkCard>
                ))}
              </ul>
            )
          }
        </Loaded>
      </section>
    </>
  );
}
