import { useState } from "preact/hooks";
import { useAction } from "../api/action";
import { useLabs } from "../api/catalogue";
import { usePagedList } from "../api/paging";
import { useRefreshed } from "../api/refresh";
import type { Body, Runner } from "../api/types";
import { announce } from "../lib/announce";
import { formatExact, formatTime } from "../lib/format";
import { parseNumber } from "../lib/parse";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { TextField } from "../ui/field";
import { ErrorNotice, Notice } from "../ui/notice";
import { RowList } from "../ui/row-list";
import { Empty } from "../ui/states";
import { listRunners, updateRunner } from "./api";
import { jobHref } from "./job";

const LARGEST_CAP_MB = 10_000_000;

export function Runners() {
  const runners = useRefreshed(usePagedList("me/admin/runners", listRunners));
  const labs = useLabs().data ?? [];
  const held = runners.data?.items.flatMap(({ labs }) => Object.keys(labs));
  const missing = labs.filter(({ name, digest }) => digest && held && !held.includes(name));
  const empty = (
    <Empty title="No runner has connected">
      <p>
        Start <code>assay-runner</code> with a runner’s token, and it appears here.
      </p>
    </Empty>
  );
  return (
    <>
      <p class="muted">A pause or a cap takes effect from the runner’s next job.</p>
      {missing.map(({ name, install }) => (
        <p key={name} class="small plain">
          <b>No runner has {name}, which is optional.</b> {install}
        </p>
      ))}
      <RowList list={runners} what="runners" empty={empty}>
        {(runner) => <RunnerRow key={runner.id} runner={runner} reload={runners.reload} />}
      </RowList>
    </>
  );
}

function RunnerRow({ runner, reload }: { runner: Runner; reload(): Promise<boolean> }) {
  const { id, name, backend, device, online, paused, job, last_seen_at } = runner;
  const saving = useAction(async (change: Body<"updateRunner">) => {
    await updateRunner(id, change);
    await reload();
    announce(`${name} is updated.`);
  });
  const labs = Object.entries(runner.labs).map(([lab, version]) => `${lab} v${version}`);
  return (
    <li class="row">
      <div class="spread">
        <h2 class="row-title">{name}</h2>
        <Button busy={saving.busy} onClick={() => saving.run({ paused: !paused })}>
          {paused ? "Resume" : "Pause"}
        </Button>
      </div>
      <div class="meta">
        <Badge tone={online ? "good" : "neutral"} icon={online ? "check" : "dash"}>
          {online ? "Online" : "Offline"}
        </Badge>
        {paused && (
          <Badge tone="warning" icon="clock">
            Paused
          </Badge>
        )}
        <span>
          {device} ({backend})
        </span>
        {job ? <a href={jobHref(job)}>Its current job</a> : online && <span>Idle</span>}
        {!online && <span>Last seen {formatTime(last_seen_at)}</span>}
      </div>
      <p class="small muted">Labs: {labs.join(", ") || "none"}</p>
      {runner.differing_labs?.map((lab) => (
        <Notice key={lab} tone="warning" title={`Its copy of ${lab} differs from the site’s`}>
          <p>
            It gets none of that lab’s jobs. Give it the site’s copy, or publish its own with{" "}
            <code>assay labs add</code>.
          </p>
        </Notice>
      ))}
      {runner.unpublished_labs?.map((lab) => (
        <p key={lab} class="small muted">
          It has {lab}, which <code>assay labs add</code> has not published here.
        </p>
      ))}
      <MemoryCap
        cap={runner.device_memory_mb}
        save={(device_memory_mb) => saving.run({ device_memory_mb })}
      />
      {saving.error && <ErrorNotice title="The runner was not changed" error={saving.error} />}
    </li>
  );
}

function MemoryCap({ cap, save }: { cap: number | null; save(megabytes: number): void }) {
  const [text, setText] = useState(String(cap ?? ""));
  const [error, setError] = useState<string>();
  function submit(event: Event) {
    event.preventDefault();
    const megabytes = text.trim() === "" ? 0 : parseNumber(text);
    const fits = Number.isInteger(megabytes) && megabytes >= 0 && megabytes <= LARGEST_CAP_MB;
    setError(fits ? undefined : `Enter a whole number up to ${formatExact(LARGEST_CAP_MB)}.`);
    if (fits) save(megabytes);
  }
  return (
    <form class="memory-cap" onSubmit={submit}>
      <TextField
        label="Device memory cap, in MB"
        hint={cap ? `Capped at ${formatExact(cap)} MB. Empty lifts it.` : "There is no cap."}
        inputMode="numeric"
        value={text}
        error={error}
        onInput={(event) => setText(event.currentTarget.value)}
        beside={<Button type="submit">Save</Button>}
      />
    </form>
  );
}
