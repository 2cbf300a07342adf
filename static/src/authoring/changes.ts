// What differs between two states of a question, field by field.

import { type Option, type Source, tidy } from "./source";

type Field = [name: string, value: string];

export interface Change {
  name: string;
  /** Empty where the field is not set. */
  before: string;
  after: string;
}

const WORDS: Record<string, string> = {
  sources: "source",
  params: "parameter",
  why: "reason",
};

/** Each value with a name such as "option 2 reason". */
function flatten(value: unknown, name: string): Field[] {
  if (value === undefined || value === false) return [];
  if (typeof value !== "object" || value === null) {
    return [[name.trim(), value === true ? "yes" : String(value)]];
  }
  if (!Array.isArray(value)) {
    return Object.entries(value).flatMap(([field, inner]) =>
      flatten(inner, `${name} ${WORDS[field] ?? field.replaceAll("_", " ")}`),
    );
  }
  if (value.every((item) => typeof item === "string")) return flatten(value.join(", "), name);
  return value.flatMap((item, i) => flatten(item, `${name} ${i + 1}`));
}

/** Maps each old option to the one that has its text, or else takes its place. */
function pairOptions(before: Option[], after: Option[]) {
  const pairs = new Map<Option, Option>();
  const unpaired = new Set(after);
  function pair(matches: (old: Option, now: Option) => boolean) {
    for (const now of unpaired) {
      const old = before.find((one) => !pairs.has(one) && matches(one, now));
      if (!old) continue;
      pairs.set(old, now);
      unpaired.delete(now);
    }
  }
  pair((old, now) => old.text === now.text);
  pair((old, now) => old.text === now.reworded_from);
  pair((old, now) => now.id !== undefined && old.id === now.id);
  pair((old, now) => before.indexOf(old) === after.indexOf(now));
  if (unpaired.size === 1 && before.length === after.length) pair(() => true);
  return pairs;
}

/** An option that both have goes by its later number, so a move shows only in the order. */
function optionFields(before: Option[], after: Option[]): [Field[], Field[]] {
  const pairs = pairOptions(before, after);
  const kept = before.flatMap((old) => pairs.get(old) ?? []);
  // An id says nothing of what an option is, and a new option gets another.
  const fieldsOf = (option: Option, name: string) =>
    flatten({ ...option, id: undefined, correct: undefined }, name);
  const order = (options: Option[]): Field => [
    "order of options",
    options.map(({ text }) => text).join("\n"),
  ];
  // The key goes by its words, since after a swap an option's number would mislead.
  const key = (options: Option[]): Field => [
    "right answer",
    options
      .flatMap(({ text, correct }) => (correct ? [text] : []))
      .sort()
      .join("\n"),
  ];
  const old = before.flatMap((option, i) => {
    const now = pairs.get(option);
    return now
      ? fieldsOf(option, `option ${after.indexOf(now) + 1}`)
      : fieldsOf(option, `removed option ${i + 1}`);
  });
  const now = after.flatMap((option, i) =>
    kept.includes(option)
      ? fieldsOf(option, `option ${i + 1}`)
      : fieldsOf(option, `new option ${i + 1}`),
  );
  return [
    [...old, key(before), order(kept)],
    [...now, key(after), order(after.filter((option) => kept.includes(option)))],
  ];
}

export function changesBetween(before: Source, after: Source): Change[] {
  const [oldOptions, newOptions] = optionFields(before.options, after.options);
  const fieldsOf = (source: Source, options: Field[]) =>
    new Map([
      ...flatten(source.stem, "stem"),
      ...options,
      ...flatten(tidy({ ...source, options: [] }), ""),
    ]);
  const [old, now] = [fieldsOf(before, oldOptions), fieldsOf(after, newOptions)];
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((name) => ({ name, before: old.get(name) ?? "", after: now.get(name) ?? "" }))
    .filter((change) => change.before !== change.after);
}
