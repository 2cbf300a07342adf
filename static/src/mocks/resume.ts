import { eraseExpired, storedKeys } from "../lib/storage";

/** Sends the choices that an earlier visit left unsaved, whichever page this one starts on. */
export async function resumeSaving() {
  eraseExpired();
  if (storedKeys("outbox/").length === 0) return;
  // If the code cannot be fetched, the choices stay stored for the next visit.
  const outbox = await import("./outbox").catch(() => null);
  outbox?.openStoredOutboxes();
}
