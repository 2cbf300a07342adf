// The API refuses a field in a programmer's terms. A page says the same in a learner's.

import type { Problem } from "./types";

const ABOUT_FIELDS = ["invalid_field", "invalid_parameter"];

/** The fields whose names are not their own words with underscores between. */
const NAMES = new Map([
  ["q", "search"],
  ["cursor", "place in the list"],
  ["minutes_per_day", "number of minutes a day"],
  ["time_limit_s", "time limit in seconds"],
  ["time_ms", "time taken"],
  ["missed_in_mock", "mock"],
  ["missed_in_run", "run"],
]);

const TYPES: [RegExp, string][] = [
  [/a string of (\d+ to \d+ characters)/, "$1 long"],
  [/an integer/, "a whole number"],
  [/an array of (\d+ to \d+) strings/, "a list of $1 items"],
  [/an array/, "a list"],
  [/the next_cursor of an earlier page/, "one that the server gave"],
];

const nameInWords = (name: string) => NAMES.get(name) ?? name.replaceAll("_", " ");

export function detailInWords({ code = "", field, detail }: Partial<Problem>) {
  if (detail === undefined || !ABOUT_FIELDS.includes(code)) return detail;
  const isField = (name: string) => name === field || name.includes("_");
  return TYPES.reduce((text, [type, words]) => text.replace(type, words), detail).replace(
    /'([a-z][a-z0-9_]*)'/g,
    (quoted, name, place) =>
      isField(name) ? `${place === 0 ? "The " : ""}${nameInWords(name)}` : quoted,
  );
}
