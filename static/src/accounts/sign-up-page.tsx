import type { ComponentChildren } from "preact";
import { signUp } from "../api/operations";
import { useAddress } from "../lib/router";
import { useStore } from "../lib/store";
import { Notice } from "../ui/notice";
import { Page } from "../ui/page";
import { Loaded } from "../ui/states";
import { CredentialsForm } from "./credentials-form";
import { useLinkCheck, useLinkToken } from "./link-token";
import { accountHref, goOnFrom } from "./return-path";
import { privateBank, useSession } from "./session";

export function SignUpPage() {
  const address = useAddress();
  const session = useSession();
  const isPrivate = useStore(privateBank);
  const { secret: invitation, forget } = useLinkToken("invitation");
  const user = session.data;

  function goOn() {
    forget();
    goOnFrom(address);
  }

  const form = (
    <>
      <p class="muted">
        {isPrivate
          ? "You are invited to this bank. Choose a name and a password."
          : "An account keeps your answers, and brings them to your other devices."}{" "}
        No email address is needed.
      </p>
      {user?.guest === false && (
        <Notice>
          <p>You are signed in as {user.username}. This makes a second account.</p>
        </Notice>
      )}
      <CredentialsForm
        key={invitation}
        isNew
        send={(credentials) => signUp({ ...credentials, invitation })}
        onSignedIn={goOn}
      />
    </>
  );
  const ifInvited = invitation ? (
    <IfUsable invitation={invitation}>{form}</IfUsable>
  ) : (
    <Notice title="This bank is by invitation">
      <p>If you have a link, open it again. If not, ask an admin of this site for one.</p>
    </Notice>
  );

  return (
    <Page title="Sign up" width="narrow">
      <h1>Sign up</h1>
      <Loaded resource={session} what="the form">
        {() => (
          <>
            {isPrivate ? ifInvited : form}
            <p class="small muted">
              Have an account? <a href={accountHref("/sign-in", address)}>Sign in</a>.
            </p>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function IfUsable({ invitation, children }: { invitation: string; children: ComponentChildren }) {
  return (
    <Loaded resource={useLinkCheck("invitation", invitation)} what="your invitation">
      {({ usable }) =>
        usable ? (
          children
        ) : (
          <Notice tone="warning" title="This invitation cannot be used" alert>
            <p>It is used up, has expired or was withdrawn. Ask an admin for a new link.</p>
          </Notice>
        )
      }
    </Loaded>
  );
}
