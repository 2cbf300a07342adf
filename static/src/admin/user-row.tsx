import { useState } from "preact/hooks";
import { fieldText } from "../accounts/account-form";
import { useAction } from "../api/action";
import { hasCode } from "../api/client";
import type { Body, Reply, User } from "../api/types";
import { announce } from "../lib/announce";
import { formatTime } from "../lib/format";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Copyable } from "../ui/copyable";
import { SelectField, TextField } from "../ui/field";
import { ErrorNotice, Notice } from "../ui/notice";
import { issueResetLink, removeUser, updateUser } from "./api";

const ROLES: Record<User["role"], string> = {
  learner: "Learner",
  author: "Author",
  admin: "Admin",
  runner: "Runner",
};
const CHOICES = Object.entries(ROLES).map(([id, title]) => ({ id, title }));

interface RowProps {
  user: User;
  reload(): Promise<boolean>;
}

export function UserRow({ isSelf, ...props }: RowProps & { isSelf: boolean }) {
  const { user } = props;
  return (
    <li class="row">
      <div class="actions">
        <h3>{user.username}</h3>
        <Badge>{ROLES[user.role]}</Badge>
        {user.suspended && <Badge tone="warning">Suspended</Badge>}
        {isSelf && <Badge tone="info">You</Badge>}
      </div>
      {user.suspension_reason && <p class="small muted">Reason: {user.suspension_reason}</p>}
      {isSelf ? (
        <p class="small muted">
          Only another admin can change your role. Your password is on{" "}
          <a href="/account">your account’s page</a>.
        </p>
      ) : (
        <Controls {...props} />
      )}
    </li>
  );
}

function Controls({ user, reload }: RowProps) {
  const name = user.username;
  const [chosen, setChosen] = useState<string>();
  const [link, setLink] = useState<Reply<"issueResetLink">>();
  const [asking, ask] = useState<"suspend" | "remove">();
  const role = (chosen ?? user.role) as User["role"];
  const action = useAction(async (perform: () => Promise<unknown>, outcome: string) => {
    try {
      await perform();
    } catch (error) {
      // The row then shows the other admin's change, and saving again is a choice to undo it.
      if (hasCode(error, "edit_conflict")) await reload();
      throw error;
    }
    await reload();
    setChosen(undefined);
    ask(undefined);
    announce(outcome);
  });
  const update = (changes: Body<"updateUser">, outcome: string) =>
    action.run(() => updateUser(user, changes), outcome);
  const makeLink = async () => setLink(await issueResetLink(user));
  const asks = (what: typeof asking) => ({
    "aria-expanded": asking === what,
    onClick: () => ask(asking === what ? undefined : what),
  });
  const { busy } = action;

  function suspend(event: Event) {
    event.preventDefault();
    const suspension_reason = fieldText(event.currentTarget as HTMLFormElement, "reason")?.trim();
    update({ suspended: true, suspension_reason }, `${name} is suspended.`);
  }

  return (
    <>
      <div class="spread user-controls">
        <SelectField
          label="Role"
          choices={CHOICES}
          value={role}
          onChange={setChosen}
          beside={
            <Button
              busy={busy}
              onClick={() =>
                update({ role, base_role: user.role }, `The role of ${name} is now ${role}.`)
              }
            >
              Save
            </Button>
          }
        />
        <div class="actions">
          {user.role !== "runner" && !user.suspended && (
            <Button
              busy={busy}
              onClick={() => action.run(makeLink, `A reset link for ${name} is ready to copy.`)}
            >
              Make a reset link
            </Button>
          )}
          {user.suspended ? (
            <Button
              busy={busy}
              onClick={() => update({ suspended: false }, `${name} is reinstated.`)}
            >
              Reinstate
            </Button>
          ) : (
            <Button {...asks("suspend")}>Suspend…</Button>
          )}
          <Button {...asks("remove")}>Remove…</Button>
        </div>
      </div>
      {asking === "suspend" && (
        <form class="stack" onSubmit={suspend}>
          <TextField
            label="Reason (optional)"
            name="reason"
            hint={`${name} is signed out at once, and is told this on signing in. Their data stays.`}
          />
          <div class="actions">
            <Button type="submit" variant="primary" busy={busy}>
              Suspend the account
            </Button>
          </div>
        </form>
      )}
      {asking === "remove" && (
        <Notice tone="warning" title={`Delete the account ${name}?`} alert>
          <p>
            Their answers, mocks and notes go for good. Questions that they wrote stay, without
            their name.
          </p>
          <div class="actions">
            <Button onClick={() => ask(undefined)}>Keep it</Button>
            <Button
              variant="danger"
              busy={busy}
              onClick={() => action.run(() => removeUser(user), `${name} is removed.`)}
            >
              Delete for good
            </Button>
          </div>
        </Notice>
      )}
      {action.error && <ErrorNotice title="That did not work" error={action.error} />}
      {link && !user.suspended && (
        <>
          <p class="small muted">
            Give this to {name} alone: whoever opens it can set their password. It works once, until{" "}
            {formatTime(link.expires_at)}.
          </p>
          <Copyable what="link" text={location.origin + link.path} />
        </>
      )}
    </>
  );
}
