import { hasStatus } from "../api/client";
import { count, formatMeasurement } from "../lib/format";
import { examHref, practiceHref } from "../links";
import { ButtonLink } from "../ui/button";
import { NotFoundPage, Page } from "../ui/page";
import { Loaded } from "../ui/states";
import { QuestionRows } from "./question-rows";
import { QuickStart } from "./quick-start";
import { useExam } from "./resources";

export function DomainPage({ exam: examId, id }: { exam: string; id: string }) {
  const resource = useExam(examId);
  const domain = resource.data?.domains.find((one) => one.id === id);
  if (hasStatus(resource.error, 404)) return <NotFoundPage what="exam" />;
  if (resource.data && !domain) return <NotFoundPage what="domain" />;
  const filters = { exam: examId, domain: id };
  return (
    <Page title={domain && `${domain.title}: ${resource.data?.title}`}>
      <Loaded resource={resource} what="the domain">
        {(exam) =>
          domain && (
            <>
              <header class="page-header">
                <nav class="breadcrumb" aria-label="Breadcrumb">
                  <a href="/">Exams</a>
                  <a href={examHref(exam.id)}>{exam.title}</a>
                </nav>
                <h1>{domain.title}</h1>
                <p class="muted">
                  {formatMeasurement(domain.weight)}% of the exam ·{" "}
                  {count(domain.published_questions, "question")}
                </p>
              </header>
              {domain.published_questions > 0 && (
                <div class="actions">
                  <QuickStart of={filters} published={domain.published_questions} />
                  <ButtonLink href={practiceHref(filters)}>Customise a run</ButtonLink>
                </div>
              )}
              <QuestionRows filters={filters} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
