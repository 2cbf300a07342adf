import { storedKeys } from "../lib/storage";

export const EDITS_FOLDER = "saved/";

/** Sends the bookmarks and notes that an earlier visit left unsaved, from whichever page. */
export async function resumeEdits() {
  const keys = storedKeys(EDITS_FOLDER);
  if (keys.length === 0) return;
  // If the code cannot be fetched, they stay stored for the next visit.
  (await import("./edits").catch(() => null))?.adoptStored(keys);
}
