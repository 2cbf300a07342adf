import { request } from "../api/client";
import type { Body, Reply } from "../api/types";

/** What the server stores until it is told a zone. */
const UNSET = "UTC";
/** UTC by another name, so that choosing it is not mistaken for never having chosen. */
export const CHOSEN_UTC = "Etc/UTC";

const getPreferences = () => request<Reply<"getPreferences">>("GET", "/me/preferences");

export const setPreferences = (body: Body<"setPreferences">) =>
  request<Reply<"setPreferences">>("PUT", "/me/preferences", { body });

export const zoneName = (id: string) => (id === CHOSEN_UTC ? UNSET : id.replaceAll("_", " "));

/** Returns the learner's zone, first sending the browser's if none is stored. */
export async function settleTimeZone(): Promise<string> {
  const { time_zone } = await getPreferences();
  const local = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (time_zone !== UNSET || local === UNSET) return time_zone;
  // The server may not know the browser's name for the zone.
  return (await setPreferences({ time_zone: local }).catch(() => ({ time_zone }))).time_zone;
}
