import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../api/action";
import { useExams } from "../api/catalogue";
import type { Reply } from "../api/types";
import { count } from "../lib/format";
import { Button, ButtonLink } from "../ui/button";
import { DownloadButton } from "../ui/download-button";
import { CheckField, TextField } from "../ui/field";
import { Facts } from "../ui/table";
import { getTemplate, importBank } from "./api";
import { Problems, Refusal, RegradeOffer } from "./parts";
import { UploadChanges } from "./upload-changes";
import { type Plan, planUpload, type UploadChoices } from "./upload-plan";

type Report = Reply<"importBank">;
type Form = UploadChoices & { file?: File };

export function Upload() {
  const [form, setForm] = useState<Form>({ exam: "", domain: "", force: false });
  const [planned, setPlanned] = useState<{ form: Form; plan: Plan }>();
  const exams = useExams().data ?? [];
  const domains = exams.find(({ id }) => id === form.exam)?.domains ?? [];
  const change = (fields: Partial<Form>) => setForm({ ...form, ...fields });
  const { run, busy, error } = useAction(async () => {
    setPlanned(undefined);
    if (form.file) setPlanned({ form, plan: await planUpload(form.file, form) });
  });
  function submit(event: Event) {
    event.preventDefault();
    run();
  }
  return (
    <>
      <p class="muted">
        Bring questions from a file, whose format is told from its content. Nothing changes until
        you import. To start from scratch, fill in the template sheet.
      </p>
      <div class="actions">
        <DownloadButton name="assay-questions.csv" load={getTemplate}>
          Download the template sheet
        </DownloadButton>
      </div>
      <form class="stack" onSubmit={submit}>
        <TextField
          label="File"
          type="file"
          required
          onChange={(event) => change({ file: event.currentTarget.files?.[0] })}
        />
        <div class="field-pair">
          <IdField
            label="Exam"
            hint="Optional: an id, old or new, for questions that name none."
            known={exams}
            value={form.exam}
            onChange={(exam) => change({ exam })}
          />
          <IdField
            label="Domain"
            hint="Optional, likewise."
            known={domains}
            value={form.domain}
            onChange={(domain) => change({ domain })}
          />
        </div>
        <CheckField
          label="Replace questions that were edited here since their last import"
          checked={form.force}
          onChange={(force) => change({ force })}
        />
        <div class="actions">
          <Button
            type="submit"
            variant={planned?.form === form ? "secondary" : "primary"}
            busy={busy}
          >
            Preview
          </Button>
        </div>
      </form>
      <Refusal title="Could not read the file" error={error} />
      {planned?.form === form && <PlanView plan={planned.plan} force={form.force} />}
    </>
  );
}

interface IdFieldProps {
  label: string;
  hint: string;
  known: { id: string; title: string }[];
  value: string;
  onChange(value: string): void;
}

function IdField({ known, onChange, ...field }: IdFieldProps) {
  const list = useId();
  return (
    <div>
      <TextField
        {...field}
        list={list}
        autocapitalize="none"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={list}>
        {known.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </datalist>
    </div>
  );
}

function PlanView({ plan, force }: { plan: Plan; force: boolean }) {
  const { bank, errors, warnings, report } = plan;
  const [skip, setSkip] = useState(false);
  const [regrade, setRegrade] = useState(false);
  const [done, setDone] = useState<{ report: Report; draft: boolean }>();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [done]);
  const { run, busy, error } = useAction(async (draft: boolean) => {
    setDone({
      draft,
      report: await importBank(bank, { draft, force, regrade: regrade && !draft }),
    });
  });
  const blocked = errors.length > 0 && !skip;
  const pending = report ? "Preview: nothing has changed yet" : "There is nothing to import";
  return (
    <section class="card stack" aria-label="Import">
      <h2 ref={heading} tabIndex={-1}>
        {done ? `Imported ${done.draft ? "as drafts" : "and published"}` : pending}
      </h2>
      {report && <Counts report={done?.report ?? report} />}
      <Problems kind="error" list={errors} />
      <Problems kind="warning" list={warnings} />
      <Refusal title="Nothing was imported" error={error} />
      {report && !done && (
        <>
          {errors.length > 0 && (
            <CheckField label="Skip the invalid ones" checked={skip} onChange={setSkip} />
          )}
          {report.changes.some(({ key_changed }) => key_changed) && (
            <RegradeOffer checked={regrade} onChange={setRegrade} />
          )}
          <div class="actions">
            <Button variant="primary" busy={busy} disabled={blocked} onClick={() => run(false)}>
              Import and publish
            </Button>
            <Button busy={busy} disabled={blocked} onClick={() => run(true)}>
              Import as drafts
            </Button>
          </div>
          <UploadChanges bank={bank} changes={report.changes} />
        </>
      )}
      {done?.draft && (
        <p>Publish each from its page, or all of them by importing the file again.</p>
      )}
      {done && (
        <div class="actions">
          <ButtonLink href={`/admin/questions?status=${done.draft ? "draft" : "published"}`}>
            See the questions
          </ButtonLink>
        </div>
      )}
    </section>
  );
}

function Counts({ report: { questions, exams } }: { report: Report }) {
  const facts: [string, string][] = [
    ["Added", count(questions.added, "question")],
    ["Changed", count(questions.changed, "question")],
    ["Unchanged", count(questions.unchanged, "question")],
  ];
  if (exams.added > 0) facts.push(["New", count(exams.added, "exam")]);
  if (exams.changed > 0) facts.push(["Updated", count(exams.changed, "exam")]);
  return <Facts facts={facts} />;
}
