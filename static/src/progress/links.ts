/** With no `exam`, it leads to the one that the learner is studying for. */
export const progressHref = (exam?: string | null) =>
  exam ? `/progress/${encodeURIComponent(exam)}` : "/progress";

export const reviewsHref = (exam: string) => `${progressHref(exam)}/reviews`;
