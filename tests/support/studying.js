// A learner's history, and ways to place it in time.
import { idOf } from "./accounts.js";
import { eventually } from "./programs.js";
import { question } from "./samples.js";
import { optionIds, save, submit } from "./sitting.js";

export const numbered = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);

export const filed = (ids, ...topics) => ids.map((id) => question(id, { topics }));

/** A zone whose clocks now show that hour. */
export function zoneAt(hour) {
  const ahead = ((hour - new Date().getUTCHours() + 36) % 24) - 12;
  return `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}`;
}

export const setZone = (learner, time_zone) =>
  learner.call("PUT", "/me/preferences", { time_zone });

/** A guest for whom it is noon, so that no test runs over their midnight. */
export async function noonGuest(site) {
  const learner = await site.guest();
  await setZone(learner, zoneAt(12));
  return learner;
}

export const addDays = (day, days) =>
  new Date(Date.parse(day) + days * 86400e3).toISOString().slice(0, 10);

/** Answers each in turn with the option that has this text. */
export async function answerAll(learner, ids, text, more = {}) {
  for (const id of ids) {
    const shown = await learner.get(`/questions/${id}`);
    const body = { version: shown.version, options: optionIds(shown, [text]), ...more };
    await learner.post(`/questions/${id}/answers`, body);
  }
}

/** Sits a mock of `body`, answering its first questions with these texts. */
export async function sit(learner, body, texts) {
  const mock = await learner.post("/mocks", body);
  for (const [index, text] of texts.entries()) await save(learner, mock, index + 1, [text]);
  return submit(learner, mock);
}

/** Waits until every first attempt has moved the shared difficulties. */
export const sharedUpdate = (site) =>
  eventually("the difficulties", () => site.sql("select count(*) from pending_attempts") === "0");

/** Moves all of a learner's answers so far into the past, by an SQL interval. */
export async function backdate(site, learner, interval) {
  const id = await idOf(learner);
  site.sql(`update answers set answered_at = answered_at - interval '${interval}'
            where user_id = ${id}`);
  await site.admin.post("/admin/rebuilds", { cursor: String(id - 1) });
}
