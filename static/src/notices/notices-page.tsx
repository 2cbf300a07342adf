import { useEffect } from "preact/hooks";
import { OwnData } from "../accounts/own-data";
import { useAction } from "../api/action";
import { usePagedList } from "../api/paging";
import { remember } from "../api/resource";
import { formatTime } from "../lib/format";
import { Badge } from "../ui/badge";
import { ErrorNotice } from "../ui/notice";
import { Page } from "../ui/page";
import { RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { listNotices, readNotices } from "./api";
import { UNREAD_KEY } from "./banner";
import { NoticeLink } from "./notice-link";
import { NoticeSubject } from "./notice-subject";

const EMPTY = (
  <Empty title="No notices">
    <p>You get one when a corrected key changes your result, or a report of yours is answered.</p>
  </Empty>
);

export function NoticesPage() {
  return (
    <Page title="Notices">
      <h1>Notices</h1>
      <OwnData what="your notices" empty={EMPTY}>
        <Notices />
      </OwnData>
    </Page>
  );
}

function Notices() {
  const notices = usePagedList("me/notices", listNotices);
  const newestUnread = notices.data?.items.find(({ read }) => !read)?.id;
  const reading = useAction(async (through: string) => {
    remember(UNREAD_KEY, undefined);
    await readNotices(through);
  });
  useEffect(() => {
    if (newestUnread) reading.run(newestUnread);
  }, [newestUnread]);

  return (
    <>
      {reading.error && <ErrorNotice title="Could not mark them as read" error={reading.error} />}
      <RowList list={notices} what="your notices" empty={EMPTY}>
        {(notice) => (
          <li key={notice.id} class="row">
            <NoticeSubject notice={notice} />
            <p class="plain">{notice.text}</p>
            <div class="meta">
              {!notice.read && <Badge tone="info">New</Badge>}
              <time dateTime={notice.created_at}>{formatTime(notice.created_at)}</time>
              <NoticeLink notice={notice} />
            </div>
          </li>
        )}
      </RowList>
    </>
  );
}
