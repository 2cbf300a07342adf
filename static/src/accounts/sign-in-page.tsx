import { useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../api/action";
import { hasStatus } from "../api/client";
import { signIn, signInWithLink } from "../api/operations";
import { navigate, useAddress } from "../lib/router";
import { useStore } from "../lib/store";
import { ErrorNotice } from "../ui/notice";
import { Page } from "../ui/page";
import { Loading } from "../ui/states";
import { CredentialsForm } from "./credentials-form";
import { useLinkToken } from "./link-token";
import { accountHref, goOnFrom } from "./return-path";
import { privateBank, setUser, useSession } from "./session";

const isRefusal = (error: unknown) => hasStatus(error, 401, 403, 422);

function useOneTimeLink() {
  const { secret, forget } = useLinkToken("sign-in");
  const redemption = useAction(async () => {
    try {
      setUser((await signInWithLink({ link: secret ?? "" })).user);
    } catch (error) {
      if (isRefusal(error)) forget();
      throw error;
    }
    forget();
    navigate("/", { replace: true });
  });
  useLayoutEffect(() => {
    if (secret) redemption.run();
  }, [secret]);
  return redemption;
}

export function SignInPage() {
  const address = useAddress();
  const link = useOneTimeLink();
  const isGuest = useSession().data?.guest;
  return (
    <Page title="Sign in" width="narrow">
      <header class="page-header">
        <h1>Sign in</h1>
        {isGuest && <p class="muted">What you have done here as a guest will join your account.</p>}
      </header>
      {link.error && (
        <ErrorNotice
          title="That link did not sign you in"
          error={link.error}
          retry={isRefusal(link.error) ? undefined : () => link.run()}
        />
      )}
      {link.busy ? (
        <Loading what="your account" />
      ) : (
        <CredentialsForm isNew={false} send={signIn} onSignedIn={() => goOnFrom(address)} />
      )}
      <OtherWaysIn />
    </Page>
  );
}

/** Stands in for any page of a private bank, which shows once its reader has signed in. */
export function PrivateBankPage() {
  return (
    <Page title="Sign in" width="narrow">
      <header class="page-header">
        <h1>Sign in</h1>
        <p class="muted">This bank is private. Sign in to go on to this page.</p>
      </header>
      <CredentialsForm isNew={false} send={signIn} />
      <OtherWaysIn />
    </Page>
  );
}

/** Not a `Page`: the one that waits behind it keeps the tab's title. */
export function SignedOut() {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="container page narrow">
      <header class="page-header">
        <h1 ref={heading} tabIndex={-1}>
          You were signed out
        </h1>
        <p class="muted">Sign in again, and this page will be as you left it.</p>
      </header>
      <CredentialsForm isNew={false} send={signIn} />
    </div>
  );
}

function OtherWaysIn() {
  const address = useAddress();
  const isPrivate = useStore(privateBank);
  const user = useSession().data;
  if (user === undefined) return null;
  return (
    <div class="stack small muted">
      {isPrivate ? (
        <p>No account yet? Ask an admin of this site for an invitation.</p>
      ) : (
        <p>
          No account yet? <a href={accountHref("/sign-up", address)}>Sign up</a>
          {user?.guest ? "." : ", or just start answering."}
        </p>
      )}
      <p>Forgotten your password? An admin of this site can give you a reset link.</p>
      {isPrivate && user?.guest && (
        <p>
          You studied here as a guest. An account keeps that history, or you can{" "}
          <a href="/account">download or delete it</a>.
        </p>
      )}
    </div>
  );
}
