import type { ComponentChildren } from "preact";
import { useAction } from "../api/action";
import { hasStatus } from "../api/client";
import { download } from "../lib/download";
import { Button } from "./button";
import { ErrorNotice } from "./notice";

interface DownloadButtonProps {
  /** The name to save it under. */
  name: string;
  /** Usually a call of `requestFile`. */
  load(): Promise<Blob>;
  children: ComponentChildren;
}

/** For a row of `actions`. A link would fail in silence, or save a refusal as if it were the file. */
export function DownloadButton({ name, load, children }: DownloadButtonProps) {
  const { run, busy, error } = useAction(async () => download(name, await load()));
  const reason = hasStatus(error, 401)
    ? new Error("Your sign-in has ended. Sign in again.")
    : error;
  return (
    <>
      <Button busy={busy} onClick={() => run()}>
        {children}
      </Button>
      {reason && <ErrorNotice title={`Could not download ${name}`} error={reason} />}
    </>
  );
}
