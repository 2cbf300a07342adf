import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../api/action";
import { hasCode } from "../api/client";
import type { User } from "../api/types";
import { announce } from "../lib/announce";
import { erase, storedKeys } from "../lib/storage";
import { Button } from "../ui/button";
import { ErrorNotice, Notice } from "../ui/notice";
import { AccountForm, fieldText, PasswordField } from "./account-form";
import { deleteAccount } from "./api";
import { setUser } from "./session";

interface DeletionProps {
  user: User;
  onDeleted(): void;
}

export function Deletion(props: DeletionProps) {
  const [confirming, setConfirming] = useState<boolean>();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Never the button that deletes, so that a second press of Enter does no harm.
    if (confirming === undefined) return;
    frame.current?.querySelector<HTMLElement>("[type=password], [type=button]")?.focus();
  }, [confirming]);

  return (
    <div ref={frame} class="stack">
      <p class="muted">
        This removes your answers, runs, mocks, bookmarks and notes for good. Export them first if
        you want a copy.
      </p>
      {confirming ? (
        <Confirmation {...props} onCancel={() => setConfirming(false)} />
      ) : (
        <div class="actions">
          <Button onClick={() => setConfirming(true)}>
            {props.user.guest ? "Delete my history…" : "Delete my account…"}
          </Button>
        </div>
      )}
    </div>
  );
}

function Confirmation({ user, onDeleted, onCancel }: DeletionProps & { onCancel(): void }) {
  const { run, busy, error } = useAction(async (form: HTMLFormElement) => {
    await deleteAccount({ password: fieldText(form, "password") });
    storedKeys().forEach(erase);
    onDeleted();
    setUser(null);
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
    announce("Your data has been deleted.");
  });
  const wrong = user.has_password && hasCode(error, "wrong_password") ? error.message : undefined;
  const title = user.guest ? "Delete your history?" : `Delete the account ${user.username}?`;

  return (
    <AccountForm error={error} username={user.username} onSubmit={run}>
      <Notice tone="warning" title={title} alert>
        <p>It happens at once, and nobody can undo it.</p>
      </Notice>
      {user.has_password && <PasswordField label="Your password" name="password" error={wrong} />}
      {error && !wrong && <ErrorNotice title="Nothing was deleted" error={error} />}
      <div class="actions">
        <Button onClick={onCancel}>Keep it</Button>
        <Button type="submit" variant="danger" busy={busy}>
          Delete for good
        </Button>
      </div>
    </AccountForm>
  );
}
