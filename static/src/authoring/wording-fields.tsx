import { useRef, useState } from "preact/hooks";
import { useAction } from "../api/action";
import { announce } from "../lib/announce";
import { readChosenFile } from "../lib/chosen-file";
import { SelectField, TextField } from "../ui/field";
import { LongText } from "../ui/long-text";
import { addImage } from "./api";
import { OptionList, type OptionListProps } from "./option-fields";
import { type PartProps, TEXT_LIMIT } from "./source";

const PASSAGE_LIMIT = 50_000;
const KINDS = [
  { id: "single", title: "One answer" },
  { id: "multi", title: "Several answers" },
];
const MARKUPS = [
  { id: "markdown", title: "Markdown" },
  { id: "plain", title: "Plain text" },
];
const IMAGE_PLACES = [
  { id: "stem", title: "The stem" },
  { id: "explanation", title: "The explanation" },
];

export function WordingFields({ source, change, stored }: OptionListProps) {
  const { stem = "", explanation = "", trap = "", markup = "markdown" } = source;
  return (
    <>
      <LongText
        label="Stem"
        limit={PASSAGE_LIMIT}
        value={stem}
        onChange={(stem) => change({ stem })}
      />
      <OptionList source={source} change={change} stored={stored} />
      <LongText
        label="Explanation"
        limit={PASSAGE_LIMIT}
        value={explanation}
        onChange={(explanation) => change({ explanation })}
      />
      <LongText
        label="Trap"
        hint="The mistake that the exam invites."
        limit={TEXT_LIMIT}
        value={trap}
        onChange={(trap) => change({ trap })}
      />
      <div class="field-pair">
        <SelectField
          label="Learners choose"
          none="As the key implies"
          choices={KINDS}
          value={source.kind}
          onChange={(kind) => change({ kind })}
        />
        <SelectField
          label="Markup"
          choices={MARKUPS}
          value={markup}
          onChange={(markup) => change({ markup })}
        />
      </div>
      {markup === "markdown" && <ImageFields source={source} change={change} />}
    </>
  );
}

/** The server's own limit. */
const MOST_IMAGE_MEGABYTES = 10;

function ImageFields({ source, change }: PartProps) {
  const [place, setPlace] = useState<"stem" | "explanation">("stem");
  // The text may be edited while the image is on its way.
  const latest = useRef(source);
  latest.current = source;
  const { run, error } = useAction(async (input: HTMLInputElement) => {
    if (!input.files?.length) return;
    const file = await readChosenFile(input, MOST_IMAGE_MEGABYTES).finally(() => {
      input.value = "";
    });
    const { id } = await addImage(file);
    const words = file.name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}]+/gu, " ");
    const parts = [latest.current[place], `![${words}](image:${id})`];
    change({ [place]: parts.filter(Boolean).join("\n\n") });
    announce(`The image is at the end of the ${place}.`);
  });
  return (
    <div class="field-pair">
      <SelectField
        label="Put an image in"
        choices={IMAGE_PLACES}
        value={place}
        onChange={(id) => setPlace(id as typeof place)}
      />
      <TextField
        label="Add an image"
        type="file"
        accept="image/*"
        hint="Then describe it between the square brackets."
        error={error?.message}
        onChange={(event) => run(event.currentTarget)}
      />
    </div>
  );
}
