/**
 * To the nearest tenth, but never up to a whole number: pass marks are whole, so a score that fails
 * cannot read as one, nor a score that lost a mark as 100%. `scoring_shown_percent` does the same.
 */
export function formatScore(score: number | null) {
  if (score === null) return "–";
  const most = 10 * Math.floor(score * 100 + 1e-7) + 9;
  return `${Math.min(Math.round(score * 1000 + 1e-6), most) / 10}%`;
}
