import { useEffect, useState } from "preact/hooks";
import { useAction } from "../api/action";
import { hasCode, hasStatus } from "../api/client";
import type { AuthoredSet } from "../api/types";
import { Refusal } from "../authoring/parts";
import { isSame, merge } from "../authoring/source";
import { announce } from "../lib/announce";
import { navigate, warnBeforeLeaving } from "../lib/router";
import { EXAM_LIST_HREF } from "../links";
import { Button, ButtonLink } from "../ui/button";
import { TextField } from "../ui/field";
import { LongText } from "../ui/long-text";
import { Loaded } from "../ui/states";
import { getAuthoredSet, putSet, removeSet } from "./api";
import { IdField, Interruption, Overtaken, useFresh } from "./parts";
import { idFromTitle, type SetSource, setSource } from "./sources";

const BLANK: SetSource = { title: "", questions: [] };

/** With no `id`, it adds a set. */
export function SetEditor({ id }: { id: string }) {
  return id ? <StoredSet id={id} /> : <SetForm />;
}

function StoredSet({ id }: { id: string }) {
  const set = useFresh(`sets/${id}`, () => getAuthoredSet(id));
  return (
    <Loaded resource={set} what="the set">
      {(opened) => <SetForm key={id} opened={opened} />}
    </Loaded>
  );
}

function SetForm({ opened }: { opened?: AuthoredSet }) {
  const [base, setBase] = useState(opened);
  const before = base ? setSource(base) : BLANK;
  const [set, change] = useState(before);
  const [typedId, setTypedId] = useState("");
  const [shown, show] = useState<"overtaken" | "removal">();
  const unsaved = !isSame(set, before);
  useEffect(() => (unsaved ? warnBeforeLeaving() : undefined), [unsaved]);

  const writing = useAction(async (write: () => Promise<unknown>, news: string) => {
    show(undefined);
    try {
      await write();
      announce(news);
      navigate(EXAM_LIST_HREF);
    } catch (error) {
      if (!base || !hasCode(error, "edit_conflict")) throw error;
      const latest = await getAuthoredSet(base.id);
      change((mine) => merge(before, mine, setSource(latest)));
      setBase(latest);
      show("overtaken");
    }
  });

  function save() {
    const id = base?.id ?? (typedId.trim() || idFromTitle(set.title, "set", []));
    const questions = set.questions.flatMap((line) => line.match(/[^\s,]+/g) ?? []);
    return putSet(id, { source: { ...set, questions }, revision: base?.revision });
  }

  const remove = ({ id, revision }: AuthoredSet) =>
    removeSet(id, { revision }).catch((error) => {
      if (!hasStatus(error, 404)) throw error;
    });

  return (
    <form
      class="stack"
      aria-label="Set"
      onSubmit={(event) => {
        event.preventDefault();
        writing.run(save, "The set is saved.");
      }}
    >
      <h2>{base ? `Edit ${before.title}` : "New set"}</h2>
      <TextField
        label="Title"
        required
        value={set.title}
        onInput={(event) => change({ ...set, title: event.currentTarget.value })}
      />
      <LongText
        label="Question ids"
        hint="One on each line, in the order in which they are asked."
        limit={Number.POSITIVE_INFINITY}
        value={set.questions.join("\n")}
        onChange={(text) => change({ ...set, questions: text.split("\n") })}
      />
      {!base && <IdField value={typedId} onChange={setTypedId} />}
      {shown === "overtaken" && <Overtaken what="set" />}
      <Refusal title="The set was not changed" error={writing.error} />
      {shown === "removal" && base && (
        <Interruption title={`Remove ${before.title}?`}>
          <p>Its questions stay in the bank, and learners keep their answers and mocks.</p>
          <div class="actions">
            <Button
              variant="danger"
              onClick={() => writing.run(() => remove(base), "The set is removed.")}
            >
              Remove the set
            </Button>
            <Button onClick={() => show(undefined)}>Keep it</Button>
          </div>
        </Interruption>
      )}
      <div class="actions">
        <Button type="submit" variant="primary" busy={writing.busy}>
          Save
        </Button>
        {base && <Button onClick={() => show("removal")}>Remove…</Button>}
        <ButtonLink href={EXAM_LIST_HREF} variant="quiet">
          Cancel
        </ButtonLink>
        {unsaved && <span class="small muted">Unsaved changes</span>}
      </div>
    </form>
  );
}
