import { OwnData } from "../accounts/own-data";
import { usePagedList } from "../api/paging";
import { formatTime } from "../lib/format";
import { practiceHref, questionHref } from "../links";
import { excerpt } from "../rich-text/excerpt";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { Page } from "../ui/page";
import { Row, RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { listSavedQuestions } from "./api";
import { saveAll } from "./edits";

export function SavedPage() {
  return (
    <Page title="Bookmarks and notes">
      <h1>Bookmarks and notes</h1>
      <OwnData what="your bookmarks and notes" empty={<NothingSaved />}>
        <SavedList />
      </OwnData>
    </Page>
  );
}

function SavedList() {
  const list = usePagedList("me/saved", async (page) => {
    await saveAll();
    return listSavedQuestions(page);
  });
  return (
    <>
      {list.data?.items.some((item) => item.bookmarked) && (
        <div class="actions">
          <ButtonLink href={practiceHref({ only: ["bookmarked"] })} variant="primary">
            Practise my bookmarks
          </ButtonLink>
        </div>
      )}
      <RowList list={list} what="your bookmarks and notes" empty={<NothingSaved />}>
        {({ question, stem_html, bookmarked, note, updated_at }) => (
          <Row key={question} href={questionHref(question)} title={excerpt(stem_html) || question}>
            {note && <p class="saved-note plain">{note}</p>}
            {bookmarked && (
              <Badge tone="info" icon="bookmark">
                Bookmarked
              </Badge>
            )}
            {updated_at && <time dateTime={updated_at}>{formatTime(updated_at)}</time>}
          </Row>
        )}
      </RowList>
    </>
  );
}

function NothingSaved() {
  return (
    <Empty title="Nothing saved yet">
      <p>Bookmark a question or write a note on it, and it is listed here.</p>
      <ButtonLink href="/questions" variant="primary">
        Find a question
      </ButtonLink>
    </Empty>
  );
}
