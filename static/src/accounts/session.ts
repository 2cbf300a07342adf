// Who is using this browser. The token in a reply is dropped: the cookie alone carries it.

import { useEffect, useRef } from "preact/hooks";
import { ApiError, hasCode, hasStatus, lastRefusal } from "../api/client";
import { createGuest, getCurrentSession } from "../api/operations";
import { forgetPersonalData, type Resource } from "../api/resource";
import type { User } from "../api/types";
import { Store, useStore } from "../lib/store";

/** `data` is null for a visitor who is not even a guest yet. */
const session = new Store<Omit<Resource<User | null>, "reload">>({ data: undefined, error: null });
let isNewGuest = false;
/** An account's sign-in has ended unasked, and no action has been refused for it yet. */
let hasLapsed = false;
let asking: Promise<void> | undefined;
let becoming: Promise<void> | undefined;

/** Whether reading needs an account. False until the server has said so. */
export const privateBank = new Store(false);
/** How often someone has chosen to sign out in this tab. */
export const signOuts = new Store(0);
/** How long an idle guest is kept. It is known before anyone is known to be a guest. */
export const guestDays = new Store(0);
/** The page that a visitor was on, or was led to, as they became a guest. */
export const guestStartPage = new Store<string | null>(null);

export function setUser(user: User | null) {
  if (user?.id !== session.value.data?.id) forgetPersonalData();
  hasLapsed = false;
  session.set({ data: user, error: null });
}

/** Takes the server's word for who this is, where nobody here chose to sign in or out. */
function discoverUser(user: User | null) {
  const hadAccount = hasLapsed || session.value.data?.guest === false;
  setUser(user);
  hasLapsed = hadAccount && !user;
}

function askServer() {
  const before = session.value;
  asking ??= getCurrentSession()
    .then(({ user, guest_days, private_bank }) => {
      privateBank.set(private_bank);
      guestDays.set(guest_days);
      // If someone signed in or out meanwhile, this reply is out of date.
      if (session.value === before) discoverUser(user);
    })
    .finally(() => {
      asking = undefined;
    });
  return asking;
}

async function reload() {
  try {
    await askServer();
    return true;
  } catch (error) {
    session.set({ ...session.value, error: error as Error });
    return false;
  }
}

// Another tab may have signed in or out.
document.addEventListener("visibilitychange", () => document.hidden || reload());
addEventListener("online", reload);
lastRefusal.subscribe(() => {
  if (hasCode(lastRefusal.value, "private_bank")) privateBank.set(true);
  if (session.value.data) reload();
});

export function useSession(): Resource<User | null> {
  useEffect(() => {
    if (session.value.data === undefined) reload();
  }, []);
  return { ...useStore(session), reload };
}

/** Calls `listener` once it is known who this is, and whenever that may have changed. */
export function watchUser(listener: (user: User | null) => void) {
  const tell = () => session.value.data === undefined || listener(session.value.data);
  session.subscribe(tell);
  tell();
}

/** As `useSession`, but a visitor who becomes a guest here stays null, so the page stays put. */
export function useSessionOnArrival(): Resource<User | null> {
  const current = useSession();
  const wasVisitor = useRef(false);
  if (current.data === null || (current.error && !current.data)) wasVisitor.current = true;
  return wasVisitor.current && current.data?.guest ? { ...current, data: null } : current;
}

/** Whether this is a private bank, and the reader has no account. */
export function useKeptOut(): boolean {
  const user = useSession().data;
  return useStore(privateBank) && user?.guest !== false;
}

async function becomeGuestIfNobody() {
  // A new guest would replace the cookie of a sign-in made in another tab, so ask first.
  await askServer();
  if (session.value.data) return;
  if (hasLapsed) {
    // Going on silently as a guest would put the action outside the account's history.
    hasLapsed = false;
    throw new ApiError(401, { code: "signed_out", detail: "You were signed out." });
  }
  setUser((await createGuest()).user);
  isNewGuest = true;
}

/** Two first actions at once must make one guest, or one's history would be lost. */
function becomeLearner() {
  becoming ??= becomeGuestIfNobody().finally(() => {
    becoming = undefined;
  });
  return becoming;
}

function noteGuestStart<T>(reply: T): T {
  // A moment later, since the reply may lead to another page.
  if (isNewGuest) setTimeout(() => guestStartPage.set(location.pathname));
  isNewGuest = false;
  return reply;
}

/** Runs a request that needs a learner, first making a guest of a visitor who is not one. */
export async function asLearner<T>(send: () => Promise<T>): Promise<T> {
  if (!session.value.data) await becomeLearner();
  try {
    return noteGuestStart(await send());
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    discoverUser(null);
    if (privateBank.value) {
      throw new ApiError(401, { code: error.code, detail: "Your sign-in had ended. Try again." });
    }
    await becomeLearner();
    return noteGuestStart(await send());
  }
}
