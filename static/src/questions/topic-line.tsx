import { useExams } from "../api/catalogue";
import type { Exam, Question } from "../api/types";
import { domainHref, examHref } from "../links";

/** The exam and domain being studied, for a question that is filed under several. */
interface Studying {
  exam?: string;
  domain?: string;
}

export type Topic = NonNullable<ReturnType<typeof findTopic>>;

/** Looks up one of a question's `exam/domain` topics, by preference the one being studied. */
export function findTopic(topics: string[], exams: Exam[] | undefined, studying: Studying) {
  const pairs = topics.map((topic) => topic.split("/"));
  const studied = pairs.find(
    ([exam, domain]) => exam === studying.exam && (!studying.domain || domain === studying.domain),
  );
  const [examId, domainId] = studied ?? pairs[0] ?? [];
  const exam = exams?.find(({ id }) => id === examId);
  const domain = exam?.domains.find(({ id }) => id === domainId);
  return exam && domain ? { exam, domain } : null;
}

export const useTopic = (question: Question, studying: Studying) =>
  findTopic(question.topics, useExams().data, studying);

/** It holds its line while the exams load. */
export function TopicLine({ question, topic }: { question: Question; topic: Topic | null }) {
  if (question.topics.length === 0) return null;
  return (
    <p class="breadcrumb topic-line">
      {topic && <a href={examHref(topic.exam.id)}>{topic.exam.title}</a>}
      {topic && <a href={domainHref(topic.exam.id, topic.domain.id)}>{topic.domain.title}</a>}
    </p>
  );
}
