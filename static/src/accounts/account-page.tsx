import { useRef, useState } from "preact/hooks";
import type { User } from "../api/types";
import { useAddress } from "../lib/router";
import { ButtonLink } from "../ui/button";
import { LinkCard } from "../ui/card";
import { DownloadButton } from "../ui/download-button";
import { Notice } from "../ui/notice";
import { Page } from "../ui/page";
import { Section } from "../ui/section";
import { Empty, Loaded } from "../ui/states";
import { exportOwnData } from "./api";
import { Deletion } from "./deletion";
import { GuestTerms } from "./guest-note";
import { PasswordForm } from "./password-form";
import { accountHref } from "./return-path";
import { useKeptOut, useSession } from "./session";
import { SignIns } from "./sign-ins";
import { TimeZoneForm } from "./time-zone-form";

export function AccountPage() {
  const session = useSession();
  const [deleted, setDeleted] = useState(false);
  const hadUser = useRef(false);
  if (session.data) hadUser.current = true;
  return (
    <Page title="Your account">
      <Loaded resource={session} what="your account">
        {(user) =>
          user ? (
            <Account key={user.id} user={user} onDeleted={() => setDeleted(true)} />
          ) : (
            <NoAccount deleted={deleted} lapsed={hadUser.current && !deleted} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Account({ user, onDeleted }: { user: User; onDeleted(): void }) {
  // A new password ends the other sign-ins, so their list starts afresh.
  const [passwordChanges, setPasswordChanges] = useState(0);
  const keptOut = useKeptOut();
  return (
    <>
      <header class="page-header">
        <h1>Your account</h1>
        {!user.guest && (
          <p class="muted">
            You are signed in as <strong>{user.username}</strong>. Your role is {user.role}.
          </p>
        )}
      </header>
      {user.guest && (
        <Notice>
          <p>
            <GuestTerms />
          </p>
        </Notice>
      )}
      {!keptOut && (
        <>
          <Section title="Your activity">
            <ul class="cards account-cards">
              <LinkCard href="/saved" title="Saved questions">
                Bookmarks and notes
              </LinkCard>
              <LinkCard href="/reports" title="Your reports">
                What became of each
              </LinkCard>
              <LinkCard href="/notices" title="Notices">
                Regrades and replies
              </LinkCard>
            </ul>
          </Section>
          <Section title="Time zone">
            <TimeZoneForm />
          </Section>
        </>
      )}
      {!user.guest && (
        <>
          <Section title="Password">
            <PasswordForm user={user} onChanged={() => setPasswordChanges((n) => n + 1)} />
          </Section>
          <Section title="Sign-ins">
            <SignIns key={passwordChanges} />
          </Section>
        </>
      )}
      <Section title="Export">
        <p class="muted">
          All that is stored about you, in one file. What would give away a key of an open mock is
          blank until the mock is over.
        </p>
        <div class="actions">
          {(["json", "csv"] as const).map((format) => (
            <DownloadButton name={`assay-data.${format}`} load={() => exportOwnData({ format })}>
              Download {format.toUpperCase()}
            </DownloadButton>
          ))}
        </div>
      </Section>
      <Section title="Deletion">
        <Deletion user={user} onDeleted={onDeleted} />
      </Section>
    </>
  );
}

function NoAccount({ deleted, lapsed }: { deleted: boolean; lapsed: boolean }) {
  const address = useAddress();
  const keptOut = useKeptOut();
  return (
    <>
      <h1>Your account</h1>
      {lapsed && (
        <Notice tone="warning" title="Your sign-in has ended" alert>
          <p>Sign in again to download your data or to change your account.</p>
        </Notice>
      )}
      {deleted ? (
        <Empty title="Your data has been deleted">
          <p>You can start afresh {keptOut ? "with an invitation" : "whenever you like"}.</p>
          {!keptOut && <ButtonLink href="/questions">Browse the questions</ButtonLink>}
        </Empty>
      ) : (
        <Empty title="You are not signed in">
          <p>
            Sign in to see your account{!keptOut && ", or answer a question to start as a guest"}.
          </p>
          <ButtonLink href={accountHref("/sign-in", address)} variant="primary">
            Sign in
          </ButtonLink>
        </Empty>
      )}
    </>
  );
}
