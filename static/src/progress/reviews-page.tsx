import { OwnData } from "../accounts/own-data";
import { useExams } from "../api/catalogue";
import { usePagedList } from "../api/paging";
import { count } from "../lib/format";
import { progressHref, questionHref } from "../links";
import { StartButton } from "../practice/start-button";
import { excerpt } from "../rich-text/excerpt";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { NotFoundPage, Page } from "../ui/page";
import { Row, RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { listReviews, type Review } from "./api";

export function ReviewsPage({ id }: { id: string }) {
  const exams = useExams().data;
  const exam = exams?.find((one) => one.id === id);
  if (exams && !exam) return <NotFoundPage what="exam" />;
  return (
    <Page title="Review queue">
      <header class="page-header">
        <nav class="breadcrumb" aria-label="Breadcrumb">
          <a href={progressHref(id)}>Your progress{exam && ` · ${exam.title}`}</a>
        </nav>
        <h1>Review queue</h1>
        <p class="muted">
          Each question comes back when you are about to forget it, or sooner if your exam comes
          first.
        </p>
      </header>
      <OwnData what="your reviews" empty={<NoReviews exam={id} />}>
        <Queue exam={id} />
      </OwnData>
    </Page>
  );
}

function Queue({ exam }: { exam: string }) {
  const list = usePagedList(`me/reviews/${exam}`, (page) => listReviews({ exam, ...page }));
  return (
    <>
      {list.data?.items.some(({ due }) => due) && (
        <div class="actions">
          <StartButton run={{ exam, only: ["due"] }} variant="primary">
            Start reviewing
          </StartButton>
        </div>
      )}
      <RowList list={list} what="your reviews" empty={<NoReviews exam={exam} />}>
        {({ question, stem_html, correct, ...timing }) => (
          <Row
            key={question}
            href={questionHref(question)}
            title={excerpt(stem_html, 160) || question}
          >
            {timing.due ? <Badge tone="info">Due now</Badge> : <span>{describeWait(timing)}</span>}
            <span>{correct ? "Right" : "Wrong"} last time</span>
          </Row>
        )}
      </RowList>
    </>
  );
}

/** In days, since a day's reviews are all due from its start. */
function describeWait({ in_open_mock, due_in_days }: Pick<Review, "in_open_mock" | "due_in_days">) {
  if (in_open_mock) return "In your open mock";
  return ["Due later today", "Due tomorrow"][due_in_days] ?? `Due in ${count(due_in_days, "day")}`;
}

function NoReviews({ exam }: { exam: string }) {
  return (
    <Empty title="Nothing to review yet">
      <p>Every question that you answer joins the queue.</p>
      <ButtonLink href={progressHref(exam)}>Make a start</ButtonLink>
    </Empty>
  );
}
