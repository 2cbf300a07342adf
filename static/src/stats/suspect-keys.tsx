import { usePagedList } from "../api/paging";
import { count, formatList, formatTime } from "../lib/format";
import { authoredHref, editorHref } from "../links";
import { excerpt } from "../rich-text/excerpt";
import { RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { type ItemStats, listSuspectKeys } from "./api";
import { percent } from "./figures";

export function describeSuspicion({ options, rival_option }: ItemStats): string {
  const name = (chosen: ItemStats["options"]) =>
    formatList(
      chosen.map(
        ({ text, text_html, share }) =>
          `“${excerpt(text_html, 80) || text}” (chosen by ${percent(share)})`,
      ),
    );
  const rival = name(options.filter(({ id }) => id === rival_option));
  const key = name(options.filter(({ correct }) => correct));
  return `Strong learners lean to ${rival}. The key is ${key}.`;
}

export function SuspectKeys() {
  const suspects = usePagedList("me/admin/suspect-keys", listSuspectKeys);
  const empty = (
    <Empty title="No key is suspect">
      <p>Learners’ answers so far cast doubt on none.</p>
    </Empty>
  );
  return (
    <>
      <p class="muted">
        Questions where those who do well on the rest of the exam prefer an option that is marked
        wrong. Correcting the key, or replacing that option, clears one.
      </p>
      <RowList list={suspects} what="suspect keys" empty={empty}>
        {(item) => (
          <li key={item.question} class="row">
            <h3 class="row-title">
              <a href={authoredHref(item.question)}>{excerpt(item.stem_html) || item.question}</a>
            </h3>
            <div class="meta">
              <code>{item.question}</code>
              <span>
                {count(item.answers, "answer")}, as of {formatTime(item.computed_at)}
              </span>
              <a href={editorHref(item.question)}>Edit the question</a>
            </div>
            <p>{describeSuspicion(item)}</p>
          </li>
        )}
      </RowList>
    </>
  );
}
