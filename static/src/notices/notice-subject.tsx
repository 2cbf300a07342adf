import type { LearnerNotice } from "../api/types";
import { excerpt } from "../rich-text/excerpt";

/** The question that a notice is about, in its own words. A mock's notice names the mock itself. */
export function NoticeSubject({ notice: { question, stem_html } }: { notice: LearnerNotice }) {
  if (!question) return null;
  return <p class="notice-title">{excerpt(stem_html ?? "", 120) || question}</p>;
}
