import { count, formatList } from "../lib/format";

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
