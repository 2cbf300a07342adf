import { useExams } from "../api/catalogue";
import { Button } from "../ui/button";
import { SelectField, TextField } from "../ui/field";
import { LongText } from "../ui/long-text";
import { type PartProps, removeAt, replaceAt } from "./source";

/** A hundred tags of a hundred characters, and the line breaks. */
const TAGS_LIMIT = 100 * 101;

export function FilingFields({ source: { topics = [], tags = [] }, change }: PartProps) {
  const choices = (useExams().data ?? []).flatMap((exam) =>
    exam.domains.map(({ id, title }) => ({
      id: `${exam.id}/${id}`,
      title: `${exam.title}: ${title}`,
    })),
  );
  function setTopic(index: number, topic: string) {
    const chosen = [...topics.slice(0, index), topic, ...topics.slice(index + 1)];
    change({ topics: [...new Set(chosen.filter(Boolean))] });
  }
  return (
    <fieldset class="editor-group stack">
      <legend>Topics and tags</legend>
      {[...topics, ""].map((topic, i) => (
        <SelectField
          key={i}
          label={`Topic ${i + 1}`}
          none="None"
          choices={choices}
          value={topic}
          onChange={(id) => setTopic(i, id)}
        />
      ))}
      {topics.length === 0 && (
        <p class="small muted">With no topic it is in no exam, so no study plan uses it.</p>
      )}
      <LongText
        label="Tags"
        hint="One on each line."
        limit={TAGS_LIMIT}
        value={tags.join("\n")}
        onChange={(text) => change({ tags: text.split("\n") })}
      />
    </fieldset>
  );
}

export function SourceFields({ source: { sources = [] }, change }: PartProps) {
  const set = (index: number, name: "title" | "url", value: string) =>
    change({ sources: replaceAt(sources, index, { [name]: value }) });
  return (
    <fieldset class="editor-group stack">
      <legend>Sources</legend>
      {sources.map(({ title = "", url = "" }, i) => (
        <div key={i} class="field-pair">
          <TextField
            label={`Title ${i + 1}`}
            value={title}
            onInput={(event) => set(i, "title", event.currentTarget.value)}
          />
          <TextField
            label={`Link ${i + 1}`}
            type="url"
            value={url}
            onInput={(event) => set(i, "url", event.currentTarget.value)}
            beside={
              <Button variant="quiet" onClick={() => change({ sources: removeAt(sources, i) })}>
                Remove
              </Button>
            }
          />
        </div>
      ))}
      <div class="actions">
        <Button onClick={() => change({ sources: [...sources, {}] })}>Add a source</Button>
      </div>
    </fieldset>
  );
}
