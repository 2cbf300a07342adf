import { GuestReminder } from "../accounts/guest-note";
import { OwnData } from "../accounts/own-data";
import { listMocks } from "../api/operations";
import { listAll, usePagedList } from "../api/paging";
import { useResource } from "../api/resource";
import { count, formatTime } from "../lib/format";
import { formatScore } from "../lib/score";
import { mockHref } from "../links";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { ErrorNotice } from "../ui/notice";
import { Page } from "../ui/page";
import { Row, RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import type { MockSummary } from "./api";

export function MocksPage() {
  return (
    <Page title="Mock exams">
      <header class="spread">
        <h1>Mock exams</h1>
        <ButtonLink href="/mocks/new" variant="primary">
          Start a mock
        </ButtonLink>
      </header>
      <OwnData what="your mocks" empty={<NoResults />}>
        <Mocks />
      </OwnData>
      <GuestReminder what="mocks" />
    </Page>
  );
}

function Mocks() {
  const finished = usePagedList("me/mocks/finished", (query) =>
    listMocks({ ...query, state: "finished" }),
  );
  return (
    <>
      <OpenMocks />
      <section class="section">
        <h2>Results</h2>
        <RowList list={finished} what="your results" empty={<NoResults />}>
          {(mock) => <FinishedRow key={mock.id} mock={mock} />}
        </RowList>
      </section>
    </>
  );
}

export function OpenMocks() {
  const { data, error, reload } = useResource("me/mocks/open", () =>
    listAll((query) => listMocks({ ...query, state: "open" })),
  );
  if (error) {
    return <ErrorNotice title="Could not load your open mocks" error={error} retry={reload} />;
  }
  if (!data?.length) return null;
  return (
    <section class="section">
      <h2>In progress</h2>
      <ul class="rows" aria-label="your open mocks">
        {data.map(({ id, title, answered, length, deadline }) => (
          <Row key={id} href={mockHref(id)} title={`Resume ${title}`}>
            <Badge tone="info" icon="clock">
              {deadline ? `Ends ${formatTime(deadline)}` : "No timer"}
            </Badge>
            {answered} of {length} answered
          </Row>
        ))}
      </ul>
    </section>
  );
}

function FinishedRow({ mock }: { mock: MockSummary }) {
  const facts = [
    count(mock.length, "question"),
    mock.time_limit_s === null && "No timer",
    mock.timed_out && "Time ran out",
    formatTime(mock.finished_at ?? mock.started_at),
  ];
  return (
    <Row href={mockHref(mock.id)} title={mock.title}>
      <Badge tone={mock.passed ? "good" : "bad"} icon={mock.passed ? "check" : "cross"}>
        {formatScore(mock.score)}: {mock.passed ? "passed" : "not passed"}
      </Badge>
      {facts.filter(Boolean).join(" · ")}
    </Row>
  );
}

function NoResults() {
  return (
    <Empty title="No results yet">
      <p>
        A mock follows an exam’s domains, length and time. You see the answers only at the end, and
        each result is kept here.
      </p>
    </Empty>
  );
}
