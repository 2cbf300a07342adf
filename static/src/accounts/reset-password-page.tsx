import { useState } from "preact/hooks";
import { useAction } from "../api/action";
import { hasCode } from "../api/client";
import { Button, ButtonLink } from "../ui/button";
import { ErrorNotice, Notice } from "../ui/notice";
import { Page } from "../ui/page";
import { AccountForm, fieldText, PasswordField } from "./account-form";
import { resetPassword } from "./api";
import { useLinkCheck, useLinkToken } from "./link-token";
import { setUser } from "./session";

export function ResetPasswordPage() {
  const { secret: link, forget } = useLinkToken("reset");
  return (
    <Page title="Reset your password" width="narrow">
      <h1>Reset your password</h1>
      {link ? (
        <ResetForm key={link} link={link} onUsed={forget} />
      ) : (
        <Notice title="This page needs a reset link">
          <p>If you have one, open it again. If not, an admin of this site can make you one.</p>
        </Notice>
      )}
    </Page>
  );
}

function ResetForm({ link, onUsed }: { link: string; onUsed(): void }) {
  const isUsable = useLinkCheck("reset", link).data?.usable;
  const [username, setUsername] = useState<string | null>(null);
  const { run, busy, error } = useAction(async (form: HTMLFormElement) => {
    const { user } = await resetPassword({ link, password: fieldText(form, "password") ?? "" });
    onUsed();
    setUser(user);
    setUsername(user.username);
    document.querySelector("main")?.focus();
  });

  if (username) {
    return (
      <>
        <Notice title="Your password is set" alert>
          <p>You are signed in as {username}, and every other browser is signed out.</p>
        </Notice>
        <ButtonLink href="/" variant="primary">
          Continue
        </ButtonLink>
      </>
    );
  }
  if (isUsable === false || hasCode(error, "invalid_link")) {
    return (
      <Notice tone="bad" title="That link has been used, or has expired" alert>
        <p>Your password was not changed. Ask an admin of this site for a new link.</p>
      </Notice>
    );
  }
  return (
    <AccountForm error={error} onSubmit={run}>
      <PasswordField label="New password" name="password" isNew />
      {error && <ErrorNotice title="Your password was not changed" error={error} />}
      <Button type="submit" variant="primary" busy={busy}>
        Set password and sign in
      </Button>
    </AccountForm>
  );
}
