// What a release's reply had, and today's has lost or changed. Today's may have more fields.

const isObject = (value) => typeof value === "object" && value !== null;
const shown = (value) => (JSON.stringify(value) ?? "nothing").slice(0, 200);

/** A line for each difference, which starts with its place: `where.field.0.field: ...`. */
export function differences(then, now, where) {
  const isList = Array.isArray(then);
  if (!isObject(then) || !isObject(now) || isList !== Array.isArray(now)) {
    return then === now ? [] : [`${where}: was ${shown(then)}, is ${shown(now)}`];
  }
  if (isList && then.length !== now.length) {
    return [`${where}: had ${then.length} items, has ${now.length}`];
  }
  return Object.keys(then).flatMap((key) => differences(then[key], now[key], `${where}.${key}`));
}
