// A made-up exam with one wrong key, and a class that has answered it.
import { exam, question } from "./samples.js";
import { save, submit } from "./sitting.js";

const TEXTS = ["right", "wrong", "other"];

/** Its options are always the same three, and `key` is the one marked correct. */
export const keyedTo = (id, key, changes = {}) =>
  question(id, {
    topics: ["cohort/formats"],
    options: TEXTS.map((text) => ({ text, correct: text === key })),
    ...changes,
  });

export const SOUND_IDS = Array.from({ length: 11 }, (_, index) => `sound-${index}`);

export const COHORT_BANK = {
  exams: [{ ...exam, id: "cohort", title: "Cohort exam" }],
  sets: [{ id: "trio", title: "Trio", questions: SOUND_IDS.slice(0, 3) }],
  questions: [
    ...SOUND_IDS.map((id) => keyedTo(id, "right")),
    keyedTo("miskeyed", "wrong"),
    keyedTo("unanswered", "right"),
  ],
};

/** Each sheet is a new guest's practice: [question id, option text, milliseconds] for each answer. */
export async function sendSheets(site, examId, sheets) {
  const listed = await site.anonymous.list(`/questions?exam=${examId}`);
  const questions = new Map(listed.map((one) => [one.id, one]));
  const waiting = sheets.entries();
  const learners = [];
  async function work() {
    for (const [index, sheet] of waiting) {
      const learner = await site.guest();
      learners[index] = learner;
      for (const [id, text, time_ms] of sheet) {
        const { version, options } = questions.get(id);
        const chosen = options.find((option) => option.text === text).id;
        await learner.post(`/questions/${id}/answers`, { version, options: [chosen], time_ms });
      }
    }
  }
  // So many at once that the server takes their answers in batches.
  await Promise.all(Array.from({ length: 64 }, work));
  return learners;
}

/** Twelve strong learners always choose "right". Eight weak ones miss the last five questions. */
export function sendCohort(site) {
  const sheets = Array.from({ length: 20 }, (_, learner) =>
    [...SOUND_IDS, "miskeyed"].map((id, index) => [
      id,
      learner >= 12 && index >= 7 ? "wrong" : "right",
      1000 * (learner + 1),
    ]),
  );
  return sendSheets(site, "cohort", sheets);
}

/** A finished mock of the set "trio", with these options chosen in turn. */
export async function sitTrio(learner, texts) {
  const mock = await learner.post("/mocks", { set: "trio", questions: texts.length });
  for (const [index, text] of texts.entries()) {
    if (text) await save(learner, mock, index + 1, [text]);
  }
  await submit(learner, mock);
}
