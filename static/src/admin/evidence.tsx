import { useRef, useState } from "preact/hooks";
import { useAction } from "../api/action";
import { useLabs } from "../api/catalogue";
import { hasStatus } from "../api/client";
import { usePagedList } from "../api/paging";
import type { Reply } from "../api/types";
import { describeDevice } from "../evidence/provenance";
import { titleOf } from "../evidence/titles";
import { describeJob } from "../labs/params";
import { announce } from "../lib/announce";
import { readChosenFile } from "../lib/chosen-file";
import { count, formatTime } from "../lib/format";
import { labHref } from "../links";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { DownloadButton } from "../ui/download-button";
import { TextField } from "../ui/field";
import { ErrorNotice, Notice } from "../ui/notice";
import { RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { exportEvidence, importEvidence, listEvidence, withdrawEvidence } from "./api";

type StoredResult = Reply<"listEvidence">["items"][number];
type LeftOut = NonNullable<Reply<"exportEvidence">["left_out"]>;
type ImportReport = Reply<"importEvidence">;

/** The server's own limit. */
const MOST_MEGABYTES = 32;

export function EvidenceList() {
  const results = usePagedList("me/admin/evidence", listEvidence);
  const heading = useRef<HTMLHeadingElement>(null);
  const [report, setReport] = useState<ImportReport>();
  const importing = useAction(async (form: HTMLFormElement) => {
    setReport(undefined);
    setReport(await importEvidence(await readChosenFile(form.file, MOST_MEGABYTES)));
    form.reset();
    await results.reload();
  });

  const [leftOut, setLeftOut] = useState<LeftOut>();
  async function exportAndCheck() {
    const file = await exportEvidence();
    setLeftOut(JSON.parse(await file.text()).left_out);
    return file;
  }

  async function forget() {
    setReport(undefined);
    heading.current?.focus();
    await results.reload();
  }

  const empty = (
    <Empty title="There is no evidence yet">
      <p>Results appear here once a runner has made them, or you have imported some.</p>
    </Empty>
  );
  return (
    <>
      <p class="muted">
        Bring results that were measured on another machine, such as a rented GPU. The file comes
        from <code>assay-gpu-check</code>, <code>assay-lab record</code> or another site’s export.
      </p>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          importing.run(event.currentTarget);
        }}
      >
        <TextField label="Evidence file" name="file" type="file" required />
        <div class="actions">
          <Button type="submit" variant="primary" busy={importing.busy}>
            Import
          </Button>
          <DownloadButton name="assay-evidence.json" load={exportAndCheck}>
            Export this site’s evidence
          </DownloadButton>
        </div>
      </form>
      {importing.error && <ErrorNotice title="The file was refused" error={importing.error} />}
      {report && <Imported {...report} />}
      {leftOut && <LeftOutNotice items={leftOut} />}
      <h2 ref={heading} tabIndex={-1}>
        Results
      </h2>
      <RowList list={results} what="results" empty={empty}>
        {(result) => <ResultRow key={result.id} result={result} onWithdrawn={forget} />}
      </RowList>
    </>
  );
}

function Imported({ added, unchanged, questions, disputed }: ImportReport) {
  const title = added > 0 ? `Added ${count(added, "result")}` : "Nothing was added";
  return (
    <Notice tone={disputed > 0 ? "warning" : "info"} title={title} alert>
      <p>
        {unchanged > 0 && `The site had ${count(unchanged, "result")} already. `}
        {added > 0 && `The evidence of ${count(questions, "question")} has changed. `}
        {added > 0 &&
          questions === 0 &&
          "Either no question asks for these parameters and seeds, or each has better evidence."}
        {added + unchanged === 0 && "The file holds no result."}
        {disputed > 0 && <a href="/admin/inbox">It disputes {count(disputed, "key")}.</a>}
      </p>
    </Notice>
  );
}

function LeftOutNotice({ items }: { items: LeftOut }) {
  const causes = new Set(items.map(({ result, reason }) => `${result.lab}: ${reason}.`));
  return (
    <Notice tone="warning" title={`${count(items.length, "result")} cannot be imported`} alert>
      <p>
        The file keeps such results under <code>left_out</code>, which an import passes over.
      </p>
      <p class="plain">{[...causes].join("\n")}</p>
    </Notice>
  );
}

function ResultRow(props: { result: StoredResult; onWithdrawn(): Promise<void> }) {
  const { result, onWithdrawn } = props;
  const { id, origin, measured_at, questions, file } = result;
  const labs = useLabs().data;
  const lab = labs?.find(({ name }) => name === result.lab);
  const title = `${titleOf(labs, result.lab)}: ${describeJob(lab, result)}`;
  const withdrawing = useAction(async (what: string) => {
    const reply = await withdrawEvidence(what).catch((error) => {
      // Another admin was quicker.
      if (!hasStatus(error, 404)) throw error;
    });
    announce(`Withdrew ${count(reply?.withdrawn ?? 0, "result")}.`);
    await onWithdrawn();
  });
  function withdraw(what: string, described: string) {
    if (confirm(`Withdraw ${described}? To undo that, you would need the file.`))
      withdrawing.run(what);
  }
  const wholeImport = result.import;
  return (
    <li class="row">
      <h3 class="row-title">
        <a href={labHref(result.lab, id)}>{title}</a>
      </h3>
      <div class="meta">
        <Badge>{origin === "here" ? "Made here" : "Recorded"}</Badge>
        <span>{describeDevice(lab, result)}</span>
        <time dateTime={measured_at}>{formatTime(measured_at)}</time>
        <span>
          {questions > 0 ? `The evidence of ${count(questions, "question")}` : "Not in use"}
        </span>
        {file && <span>From {file}</span>}
      </div>
      {wholeImport && (
        <div class="actions">
          <Button
            aria-label={`Withdraw: ${title}`}
            busy={withdrawing.busy}
            onClick={() => withdraw(id, "this result")}
          >
            Withdraw
          </Button>
          <Button
            variant="quiet"
            onClick={() => withdraw(wholeImport, `every result that came in ${file}`)}
          >
            Withdraw the whole file
          </Button>
        </div>
      )}
      {withdrawing.error && <ErrorNotice title="It was not withdrawn" error={withdrawing.error} />}
    </li>
  );
}
