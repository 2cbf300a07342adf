import { useResource } from "../api/resource";
import type { Query } from "../api/types";
import { Problems } from "../authoring/parts";
import { count } from "../lib/format";
import { navigate, useAddress } from "../lib/router";
import { type Params, withQuery } from "../lib/url";
import { exportHref } from "../links";
import { DownloadButton } from "../ui/download-button";
import { CheckField, SelectField } from "../ui/field";
import { Loaded } from "../ui/states";
import { exportBank, previewExport } from "./api";
import { examSource, useAuthoredExams } from "./sources";

type Format = Query<"previewExport">["format"];

const TITLES: Record<Format, string> = {
  yaml: "Bank file (YAML)",
  json: "Bank file (JSON)",
  csv: "Spreadsheet (CSV)",
  markdown: "Markdown",
  "moodle-xml": "Moodle XML",
  gift: "GIFT, for Moodle",
  qti: "QTI package",
  anki: "Anki text",
};

const FORMATS = Object.entries(TITLES).map(([id, title]) => ({ id: id as Format, title }));

export function ExportForm() {
  const { searchParams } = useAddress();
  const query = {
    format: FORMATS.find(({ id }) => id === searchParams.get("format"))?.id ?? "yaml",
    exam: searchParams.get("exam") || undefined,
    published_only: searchParams.get("published_only") === "true" || undefined,
  };
  const exams = useAuthoredExams().data ?? [];
  const preview = useResource(withQuery("me/admin/export", query), () => previewExport(query));
  const choose = (fields: Params) =>
    navigate(withQuery(exportHref(), { ...query, ...fields }), { replace: true });
  return (
    <div class="stack">
      <div class="field-pair">
        <SelectField
          label="What to export"
          none="The whole bank"
          choices={exams.map((exam) => ({ id: exam.id, title: examSource(exam).title }))}
          value={query.exam}
          onChange={(exam) => choose({ exam })}
        />
        <SelectField
          label="Format"
          choices={FORMATS}
          value={query.format}
          onChange={(format) => choose({ format })}
        />
      </div>
      <CheckField
        label="Leave out drafts and retired questions"
        checked={query.published_only === true}
        onChange={(checked) => choose({ published_only: checked || undefined })}
      />
      <Loaded resource={preview} what="the export">
        {({ name, questions, warnings }) => (
          <>
            <p>
              The file has {count(questions, "question")}, with{" "}
              {questions === 1 ? "its key" : "their keys"}.{" "}
              {warnings.length === 0 && "This format keeps everything about them."} A draft that
              waits behind a published question is not exported.
            </p>
            <Problems kind="warning" list={warnings} />
            <div class="actions">
              <DownloadButton name={name} load={() => exportBank(query)}>
                Download {name}
              </DownloadButton>
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}
