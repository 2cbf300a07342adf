// A question as api/bank.schema.json has it. Fields that are not named here pass through.

export type Option = {
  id?: string;
  text?: string;
  reworded_from?: string;
  correct?: boolean;
  pinned?: boolean;
  why?: string;
  claim?: string;
};

type LabUse = { name: string; params?: Record<string, number | string> };

export type Source = {
  id?: string;
  stem?: string;
  options: Option[];
  kind?: string;
  markup?: string;
  explanation?: string;
  trap?: string;
  topics?: string[];
  tags?: string[];
  sources?: { title?: string; url?: string }[];
  lab?: LabUse;
  author?: string;
  reviewed_by?: string;
  reviewed_on?: string;
};

export interface PartProps {
  source: Source;
  change(fields: Partial<Source>): void;
}

/** In characters, for an option, a reason or a trap. */
export const TEXT_LIMIT = 20_000;

export const BLANK_SOURCE: Source = { options: [{}, {}, {}, {}] };

/** Spells out the options that a bank file gives as bare text. */
export function readSource(stored: Record<string, unknown>): Source {
  const options = stored.options as (Option | string)[];
  return {
    ...stored,
    options: options.map((one) => (typeof one === "string" ? { text: one } : one)),
  };
}

function isBlank(value: unknown) {
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === undefined || value === "" || value === false;
}

function withoutBlanks(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutBlanks).filter((item) => !isBlank(item));
  const fields = Object.entries(value).map(([name, inner]) => [name, withoutBlanks(inner)]);
  // One order of fields lets two sources be compared as text.
  fields.sort(([a], [b]) => String(a).localeCompare(String(b)));
  return Object.fromEntries(fields.filter(([, inner]) => !isBlank(inner)));
}

/** What is sent: a field or a row that was left empty is left out. */
export const tidy = (source: object) => withoutBlanks(source) as Record<string, unknown>;

export const isSame = (a: unknown, b: unknown) =>
  JSON.stringify(withoutBlanks([a])) === JSON.stringify(withoutBlanks([b]));

/** The stored text that `option` was typed over, unless either text has only moved. */
export function replacedText(stored: Option[], edited: Option[], option: Option) {
  const old = option.id && stored.find(({ id }) => id === option.id);
  const isIn = (options: Option[], { text }: Option) => options.some((one) => one.text === text);
  return old && !isIn(stored, option) && !isIn(edited, old) ? old.text : undefined;
}

/** An option is its words, or those that it is said to reword. */
export function keyDiffers(stored: Source, edited: Source): boolean {
  const keysOf = ({ options }: Source) => options.filter(({ correct }) => correct);
  const storedText = (option: Option) =>
    (replacedText(stored.options, edited.options, option) && option.reworded_from) || option.text;
  return !isSame(
    keysOf(stored)
      .map(({ text }) => text)
      .sort(),
    keysOf(edited).map(storedText).sort(),
  );
}

/** `theirs`, but for the fields in which `mine` departs from `base`. */
export function merge<T extends object>(base: T, mine: T, theirs: T): T {
  const names = Object.keys({ ...base, ...mine }) as (keyof T)[];
  const edited = names.filter((name) => !isSame(base[name], mine[name]));
  return { ...theirs, ...Object.fromEntries(edited.map((name) => [name, mine[name]])) };
}

export const replaceAt = <T>(items: T[], index: number, fields: Partial<T>) =>
  items.map((item, i) => (i === index ? { ...item, ...fields } : item));

export const removeAt = <T>(items: T[], index: number) => items.filter((_, i) => i !== index);

export function moveItem<T>(items: T[], from: number, to: number) {
  const rest = removeAt(items, from);
  return [...rest.slice(0, to), ...items.slice(from, from + 1), ...rest.slice(to)];
}
