// Changes to bookmarks and notes, on their way to the server. They live outside the pages, so
// that moving to another one loses nothing, and in storage until saved, so that a reload does not.

import { asLearner, watchUser } from "../accounts/session";
import { ApiError, hasCode, hasStatus, newIdempotencyKey } from "../api/client";
import { getCurrentSession } from "../api/operations";
import type { User } from "../api/types";
import { erase, store, stored } from "../lib/storage";
import { Store } from "../lib/store";
import { type SavedChanges, saveQuestion } from "./api";
import { EDITS_FOLDER } from "./resume";

const TYPING_PAUSE_MS = 600;
const RETRY_MS = 5000;
/** Browsers let a request outlive its page only if the body is under 64 KiB. */
const KEEPALIVE_BYTES = 60_000;

export interface Edit {
  /** Null if a visitor made it. */
  owner: User | null;
  /** To be shown over what was last read from the server. */
  changes: SavedChanges;
  /** Null once all is saved. */
  unsaved: SavedChanges | null;
  error: Error | null;
  /** Whether the server has put another device's text in the note. */
  wasMerged?: boolean;
}

type StoredEdit = Pick<Edit, "owner" | "unsaved"> & { question: string };

/** By question. */
export const edits = new Store<ReadonlyMap<string, Edit>>(new Map());
const timers = new Map<string, ReturnType<typeof setTimeout>>();
const sending = new Map<string, Promise<void>>();

const tab = newIdempotencyKey();

/** Returns whether it will survive the tab. A question that has gone would never take it. */
function keepInStorage(question: string, edit: Edit | null) {
  const key = `${EDITS_FOLDER}${tab}/${question}`;
  if (edit?.unsaved && !hasStatus(edit.error, 404)) {
    return store(key, { question, owner: edit.owner, unsaved: edit.unsaved } satisfies StoredEdit);
  }
  erase(key);
  return false;
}

function put(question: string, edit: Edit | null) {
  keepInStorage(question, edit);
  const next = new Map(edits.value);
  if (edit) next.set(question, edit);
  else next.delete(question);
  edits.set(next);
}

/** What a visitor or a guest has yet to save follows them into the account that they take. */
const belongsTo = ({ owner, unsaved }: Pick<Edit, "owner" | "unsaved">, user: User | null) =>
  (owner !== null && owner.id === user?.id) || (owner?.guest !== false && unsaved !== null);

/** After an unasked sign-out the text stays up, to be copied or saved on signing in again. */
export const isShown = (edit: Edit, user: User | null) =>
  belongsTo(edit, user) || (!user && hasCode(edit.error, "signed_out"));

const canOutlivePage = (changes: SavedChanges) =>
  new Blob([JSON.stringify(changes)]).size < KEEPALIVE_BYTES;

function saveAfter(question: string, delay: number) {
  clearTimeout(timers.get(question));
  timers.set(
    question,
    setTimeout(() => saveNow(question), delay),
  );
}

function afterSaving(edit: Edit, sent: SavedChanges, storedNote: string): Edit {
  if (sent.note === undefined)
    return { ...edit, unsaved: edit.unsaved === sent ? null : edit.unsaved };
  // Words typed meanwhile build on what was sent. Their own save brings any merged text back.
  if (edit.unsaved !== sent) return { ...edit, unsaved: { ...edit.unsaved, base_note: sent.note } };
  const wasMerged = edit.wasMerged || storedNote !== sent.note;
  return { ...edit, changes: { ...edit.changes, note: storedNote }, unsaved: null, wasMerged };
}

async function send(question: string) {
  const edit = edits.value.get(question);
  if (!edit?.unsaved) return;
  const { unsaved } = edit;
  try {
    if (edit.error && !belongsTo(edit, (await getCurrentSession()).user)) {
      throw new ApiError(401, { code: "signed_out", detail: "You were signed out." });
    }
    const { note } = await asLearner(() =>
      saveQuestion(question, unsaved, canOutlivePage(unsaved)),
    );
    const owner = edit.owner && !edit.error ? edit.owner : (await getCurrentSession()).user;
    const latest = edits.value.get(question) ?? edit;
    put(question, { ...afterSaving(latest, unsaved, note), owner, error: null });
  } catch (error) {
    put(question, { ...(edits.value.get(question) ?? edit), error: error as Error });
    if (!hasStatus(error, 404, 413, 422)) saveAfter(question, RETRY_MS);
  }
}

/** One request at a time for a question, so that an older text cannot land on a newer one. */
export function saveNow(question: string) {
  clearTimeout(timers.get(question));
  const done = (sending.get(question) ?? Promise.resolve()).then(() => send(question));
  sending.set(question, done);
  return done;
}

export const saveAll = () => Promise.all(Array.from(edits.value.keys(), saveNow));

/** A change of the note has the text that it was made to as `base_note`. */
export function edit(question: string, user: User | null, change: SavedChanges) {
  const known = edits.value.get(question);
  const before = known && isShown(known, user) ? known : undefined;
  const base_note = before?.unsaved?.base_note ?? change.base_note;
  put(question, {
    ...before,
    owner: user ?? before?.owner ?? null,
    changes: { ...before?.changes, ...change },
    unsaved: { ...before?.unsaved, ...change, base_note },
    error: before?.error ?? null,
  });
  // A visitor is made a guest at once, since a closing page has time for only one request.
  saveAfter(question, user && "note" in change ? TYPING_PAUSE_MS : 0);
}

/** Drops an edit that a later reading includes, unless the learner has added to it. */
export function settle(question: string, read: Edit | undefined) {
  if (read && !read.unsaved && edits.value.get(question) === read) put(question, null);
}

/** Takes over each of these stored edits once its owner is here. Sending one twice does no harm. */
export function adoptStored(keys: string[]) {
  watchUser((user) => {
    for (const key of keys) {
      const left = stored<StoredEdit>(key);
      if (!left?.unsaved || !belongsTo(left, user)) continue;
      const { question, unsaved } = left;
      // Two tabs may each have left one. The second waits for the first to be saved.
      if (edits.value.get(question)?.unsaved) continue;
      erase(key);
      put(question, { owner: user, changes: unsaved, unsaved, error: null });
      saveNow(question);
    }
  });
}

addEventListener("online", saveAll);
document.addEventListener("visibilitychange", () => document.hidden && saveAll());

addEventListener("beforeunload", (event) => {
  for (const [question, edit] of edits.value) {
    const { owner, unsaved, error } = edit;
    if (!unsaved) continue;
    const hopeless = error || !owner || !navigator.onLine || !canOutlivePage(unsaved);
    // There is no time to queue. If the page stays after all, the usual save reports any fault.
    if (!hopeless) saveQuestion(question, unsaved, true).catch(() => {});
    else if (!keepInStorage(question, edit) && unsaved.note) event.preventDefault();
  }
});
