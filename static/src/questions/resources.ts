import { getAnswer, getQuestion, listQuestions } from "../api/operations";
import { remember, useResource } from "../api/resource";
import type { Answer, Query, Question } from "../api/types";
import { withQuery } from "../lib/url";
import type { Filters } from "../links";
import { prepareTexts } from "../rich-text/enhance";

const questionKey = (id: string) => `questions/${id}`;
const answerKey = (id: string) => `me/answers/${id}`;

export const rememberQuestion = (question: Question) =>
  remember(questionKey(question.id), question);
export const rememberAnswer = (answer: Answer) => remember(answerKey(answer.id), answer);

export const useQuestion = (id: string) => useResource(questionKey(id), () => getQuestion(id));
export const useAnswer = (id: string) => useResource(answerKey(id), () => getAnswer(id));

/** Fetches what these questions will need in order to be drawn. */
export function prepareQuestions(questions: Question[]) {
  prepareTexts(
    questions.flatMap(({ stem_html, options }) => [stem_html, ...options.map((o) => o.text_html)]),
  );
}

/** A list holds whole questions, so each one then opens with no wait. */
export async function findQuestions(query: Query<"listQuestions">) {
  const page = await listQuestions(query);
  page.items.forEach(rememberQuestion);
  return page;
}

/** The question that follows `after` in a list; null at the end. */
export function useNextQuestion(filters: Filters, after: string) {
  const query = { ...filters, after, limit: 1 };
  return useResource(
    withQuery("next-question", query),
    async () => (await findQuestions(query)).items[0] ?? null,
  );
}
