import type { LearnerNotice } from "../api/types";
import { mockHref, questionHref } from "../links";

export function NoticeLink({ notice: { mock, question } }: { notice: LearnerNotice }) {
  if (mock) return <a href={mockHref(mock)}>See the mock</a>;
  return question ? <a href={questionHref(question)}>See the question</a> : null;
}
