import { useEffect, useState } from "preact/hooks";
import { useAction } from "../api/action";
import { newIdempotencyKey } from "../api/client";
import { count } from "../lib/format";
import { useStore } from "../lib/store";
import { excerpt } from "../rich-text/excerpt";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/notice";
import { Row } from "../ui/row-list";
import { Facts } from "../ui/table";
import { type Mock, submitMock } from "./api";
import { isDeliberate } from "./changes";
import { useHeadingFocus } from "./focus";
import { type Item, progressOf, questionHref } from "./items";
import { outboxFor } from "./outbox";

interface ReviewProps {
  mock: Mock;
  items: Item[];
  onSubmitted(mock: Mock): void;
}

export function Review({ mock, items, onSubmitted }: ReviewProps) {
  const tally = (progress: string) => items.filter((item) => progressOf(item) === progress).length;
  const open = items.filter((item) => item.flagged || progressOf(item) !== "answered");
  return (
    <>
      <h2 {...useHeadingFocus()}>Review before you submit</h2>
      <Facts
        facts={[
          ["Answered", tally("answered")],
          ["Partly answered", tally("partly answered")],
          ["Unanswered", tally("unanswered")],
          ["Flagged", items.filter((item) => item.flagged).length],
        ]}
      />
      <p>
        {tally("unanswered") > 0 && "An unanswered question scores nothing. "}
        {tally("partly answered") > 0 &&
          mock.scoring === "all-or-nothing" &&
          "A partly answered question scores nothing. "}
        Once you submit, no answer can be changed.
      </p>
      <Submit id={mock.id} onSubmitted={onSubmitted} />
      {open.length > 0 && (
        <ul class="rows" aria-label="Questions to look at again">
          {open.map((item) => (
            <OpenItem key={item.position} item={item} />
          ))}
        </ul>
      )}
    </>
  );
}

function OpenItem({ item }: { item: Item }) {
  const { position, question, options, flagged } = item;
  return (
    <Row href={questionHref(position)} title={`${position}. ${excerpt(question.stem_html, 120)}`}>
      {options.length === 0 && <Badge icon="dash">Unanswered</Badge>}
      {progressOf(item) === "partly answered" && (
        <Badge icon="half">
          {options.length} of {question.choose} chosen
        </Badge>
      )}
      {flagged && <FlaggedBadge />}
    </Row>
  );
}

export function FlaggedBadge() {
  return (
    <Badge tone="warning" icon="flag">
      Flagged
    </Badge>
  );
}

/** It submits only once everything is saved. Leaving the review calls that off. */
function Submit({ id, onSubmitted }: { id: string; onSubmitted(mock: Mock): void }) {
  const outbox = outboxFor(id);
  const { waiting, error } = useStore(outbox.state);
  const [wanted, setWanted] = useState(false);
  const submission = useAction(async () => onSubmitted(await submitMock(id, newIdempotencyKey())));
  const ready = wanted && waiting.length === 0;
  const unsaved = waiting.filter(isDeliberate).length;
  useEffect(() => {
    if (!ready) return;
    setWanted(false);
    submission.run();
  }, [ready]);

  function submit() {
    setWanted(true);
    outbox.wake();
  }

  return (
    <>
      {submission.error && (
        <ErrorNotice title="Could not submit; your answers are saved" error={submission.error} />
      )}
      <div class="actions">
        <Button variant="primary" busy={wanted || submission.busy} onClick={submit}>
          Submit the mock
        </Button>
        <span class="small muted" role="status">
          {wanted && unsaved > 0 && `Submitting after saving ${count(unsaved, "change")}.`}
          {wanted && unsaved === 0 && error && "Submitting when the server can be reached."}
        </span>
      </div>
    </>
  );
}
