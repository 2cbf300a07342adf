import { count, formatList } from "../lib/format";

/**
 * To the nearest tenth, but never up to a whole number: pass marks are whole, so a score that fails
 * cannot read as one, nor a score that lost a mark as 100%. `scoring_shown_percent` does the same.
 */
export function formatScore(score: number | null) {
  if (score === null) return "–";
  const most = 10 * Math.floor(score * 100 + 1e-7) + 9;
  return `${Math.min(Math.round(score * 1000 + 1e-6), most) / 10}%`;
}

/** 4:05, or 1:04:05. */
export function formatClock(seconds: number): string {
  const pad = (value: number) => String(value).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** 45 s, 4 min 5 s, or 1 h 4 min. */
export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const parts: [number, string][] = [
    [Math.floor(seconds / 3600), "h"],
    [Math.floor(seconds / 60) % 60, "min"],
    [seconds < 3600 ? seconds % 60 : 0, "s"],
  ];
  const shown = parts.filter(([value]) => value > 0).map((part) => part.join("\u00a0"));
  return shown.join(" ") || "0\u00a0s";
}

export const formatLeft = (seconds: number) =>
  seconds >= 60 ? count(Math.ceil(seconds / 60), "minute") : count(seconds, "second");

export const nameQuestions = (positions: number[]) =>
  `question${positions.length === 1 ? "" : "s"} ${formatList(positions.map(String))}`;
