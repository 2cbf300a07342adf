import { useLab } from "../evidence/titles";
import { download } from "../lib/download";
import { Button } from "../ui/button";
import { Copyable } from "../ui/copyable";
import { toCommand, toCsv, toJson } from "./export";
import type { Run } from "./use-run";
import { useView } from "./use-view";

/** Spreadsheets read a CSV file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\uFEFF";

const NO_COMPARISON = { chart: null, series: null, metric: null };

export function Share({ run, versus }: { run: Run; versus?: Run }) {
  const view = useView(run.lab);
  const isPlugIn = useLab(run.lab)?.digest !== undefined;
  const link = view.href({ before: null, ...(!view.versus && NO_COMPARISON) });
  const runs = versus ? [run, versus] : [run];
  const name = [run.lab, ...runs.map(({ id }) => id.slice(0, 8))].join("-");
  const save = (extension: string, type: string, text: string) =>
    download(`${name}.${extension}`, new Blob([text], { type }));
  return (
    <div class="card stack">
      <h3>Share and reproduce</h3>
      <Copyable what="the link" text={location.origin + link} />
      <Copyable
        what={versus ? "both commands" : "the command"}
        text={runs.map(toCommand).join("\n")}
      />
      {isPlugIn && (
        <p class="small muted">
          This lab is a plug-in, so the command also needs <code>--labs-dir</code> and the folder
          that holds it.
        </p>
      )}
      {run.result && (
        <div class="actions">
          <Button onClick={() => save("csv", "text/csv", BYTE_ORDER_MARK + toCsv(runs))}>
            Download CSV
          </Button>
          <Button onClick={() => save("json", "application/json", toJson(runs))}>
            Download JSON
          </Button>
        </div>
      )}
    </div>
  );
}
