import type { AuthoredQuestion, QuestionVersion } from "../api/types";
import { getAuthoredQuestion, listAllVersions } from "./api";

export interface History {
  question: AuthoredQuestion;
  /** Newest first. */
  versions: QuestionVersion[];
}

export async function loadHistory(id: string): Promise<History> {
  const [question, versions] = await Promise.all([getAuthoredQuestion(id), listAllVersions(id)]);
  return { question, versions };
}
