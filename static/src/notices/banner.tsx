import { useEffect, useRef } from "preact/hooks";
import { useKeptOut, useSession } from "../accounts/session";
import { useAction } from "../api/action";
import { useResource } from "../api/resource";
import { useAddress } from "../lib/router";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { listNotices, readNotices } from "./api";
import { NoticeLink } from "./notice-link";
import { NoticeSubject } from "./notice-subject";

export const UNREAD_KEY = "me/notices/unread";
const ASK_AGAIN_MS = 60_000;
const MOST_COUNTED = 20;

/** The newest unread notice. It takes no room when there is none. */
export function NoticeBanner({ onDismissed }: { onDismissed(): void }) {
  const user = useSession().data;
  const { pathname } = useAddress();
  const keptOut = useKeptOut();
  if (!user || keptOut || /^\/notices\/?$/.test(pathname)) return null;
  return <Unread key={user.id} pathname={pathname} onDismissed={onDismissed} />;
}

/** Asks again only as the learner arrives somewhere, so the page never moves under their hand. */
function useUnread(pathname: string) {
  const askedAt = useRef(Date.now());
  const unread = useResource(UNREAD_KEY, () => {
    askedAt.current = Date.now();
    return listNotices({ unread: true, limit: MOST_COUNTED });
  });
  useEffect(() => {
    const askIfDue = () => {
      if (!document.hidden && Date.now() - askedAt.current > ASK_AGAIN_MS) unread.reload();
    };
    askIfDue();
    document.addEventListener("visibilitychange", askIfDue);
    return () => document.removeEventListener("visibilitychange", askIfDue);
  }, [pathname]);
  return unread;
}

function Unread({ pathname, onDismissed }: { pathname: string; onDismissed(): void }) {
  const unread = useUnread(pathname);
  const [newest, ...older] = unread.data?.items ?? [];
  const dismissal = useAction(async (through: string) => {
    await readNotices(through);
    await unread.reload();
    onDismissed();
  });
  if (!newest) return null;
  const dismiss = older.length > 0 ? "Dismiss all" : "Dismiss";
  return (
    <section class="notice-banner tone-info" aria-label="Unread notices">
      <div class="container">
        <Icon name="info" />
        <div>
          <NoticeSubject notice={newest} />
          <p class="notice-text">{newest.text}</p>
          <p class="actions">
            <NoticeLink notice={newest} />
            {older.length > 0 && (
              <a href="/notices">
                {older.length}
                {unread.data?.next_cursor && "+"} more unread
              </a>
            )}
          </p>
          {dismissal.error && <p role="alert">Could not dismiss it. {dismissal.error.message}</p>}
        </div>
        <Button
          variant="quiet"
          aria-label={dismiss}
          title={dismiss}
          busy={dismissal.busy}
          onClick={() => dismissal.run(newest.id)}
        >
          <Icon name="cross" />
        </Button>
      </div>
    </section>
  );
}
