import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asLearner } from "../accounts/session";
import { useAction } from "../api/action";
import { needsGpu } from "../api/catalogue";
import { newIdempotencyKey } from "../api/client";
import { requestLabJob } from "../api/operations";
import type { Lab, LabJob, LabParam } from "../api/types";
import { runningArms } from "../evidence/titles";
import { formatExact } from "../lib/format";
import { Button } from "../ui/button";
import { CheckField, TextField } from "../ui/field";
import { ErrorNotice } from "../ui/notice";
import { ParamField } from "./param-field";
import { isUsedIn, parseParam, parseSeeds } from "./params";
import type { Run } from "./use-run";

const DEFAULT_SEEDS = [1, 2, 3];

function draftFrom(lab: Lab, run?: Run) {
  const texts = lab.params.map((param) => formatExact(run?.params[param.name] ?? param.default));
  return { texts, seeds: (run?.seeds ?? DEFAULT_SEEDS).join(", "), gpu: run?.device === "gpu" };
}

/** A study's help goes on to say what the chosen one compares. */
function withArms(lab: Lab, param: LabParam, study = ""): LabParam {
  const titles = runningArms(lab, { study }).map(({ title }) => title);
  return { ...param, help: `${param.help} This one compares: ${titles.join("; ")}.`.trim() };
}

interface LabFormProps {
  lab: Lab;
  /** The run that is shown. When it changes, the form takes its parameters. */
  run: Run | undefined;
  closed: boolean;
  onRequested(job: LabJob): void;
}

export function LabForm({ lab, run, closed, onRequested }: LabFormProps) {
  const form = useRef<HTMLFormElement>(null);
  const filledFrom = useRef<string>();
  const [draft, setDraft] = useState(() => draftFrom(lab));
  // An error appears at the first try to run, since half-typed values are often out of range.
  const [refusals, setRefusals] = useState(0);
  useLayoutEffect(() => {
    if (!run || run.id === filledFrom.current) return;
    filledFrom.current = run.id;
    setDraft(draftFrom(lab, run));
  }, [run?.id]);
  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [refusals]);

  const study = draft.texts[lab.params.findIndex(({ name }) => name === "study")];
  const fields = lab.params
    .map((param, index) => ({ param, index, text: draft.texts[index] ?? "" }))
    .filter(({ param }) => isUsedIn(study, param))
    .map((field) => ({ ...field, ...parseParam(field.param, field.text) }));
  const seeds = parseSeeds(draft.seeds);
  const running = useAction(async () => {
    if (!seeds.value || fields.some(({ error }) => error)) return setRefusals(refusals + 1);
    const body = {
      lab: lab.name,
      params: Object.fromEntries(fields.map(({ param, value }) => [param.name, value ?? ""])),
      seeds: seeds.value,
      device: needsGpu(lab) || (draft.gpu && lab.gpu_online) ? ("gpu" as const) : ("any" as const),
    };
    const key = newIdempotencyKey();
    const requested = await asLearner(() => requestLabJob(body, key));
    filledFrom.current = requested.id;
    setRefusals(0);
    onRequested(requested);
  });

  function submit(event: Event) {
    event.preventDefault();
    if (!closed) running.run();
  }
  const setText = (index: number, text: string) =>
    setDraft({ ...draft, texts: draft.texts.map((old, i) => (i === index ? text : old)) });

  return (
    <form ref={form} class="card stack lab-form" aria-label="Parameters" onSubmit={submit}>
      <h2>Parameters</h2>
      {fields.map(({ param, index, text, error }) => (
        <ParamField
          key={param.name}
          param={param.name === "study" ? withArms(lab, param, text) : param}
          text={text}
          error={refusals > 0 ? error : undefined}
          onChange={(changed) => setText(index, changed)}
        />
      ))}
      <TextField
        label="Seeds"
        hint="Up to eight, such as 1, 2, 3. The experiment is repeated for each."
        value={draft.seeds}
        error={refusals > 0 ? seeds.error : undefined}
        autocomplete="off"
        onInput={(event) => setDraft({ ...draft, seeds: event.currentTarget.value })}
      />
      {lab.gpu_online && !needsGpu(lab) && (
        <CheckField
          label="GPU only"
          checked={draft.gpu}
          onChange={(gpu) => setDraft({ ...draft, gpu })}
        />
      )}
      <div class="stack lab-form-end">
        {running.error && <ErrorNotice title="The run was not started" error={running.error} />}
        <div class="actions">
          <Button type="submit" variant="primary" busy={running.busy} disabled={closed}>
            Run
          </Button>
          <Button variant="quiet" onClick={() => setDraft(draftFrom(lab))}>
            Reset to defaults
          </Button>
        </div>
      </div>
    </form>
  );
}
