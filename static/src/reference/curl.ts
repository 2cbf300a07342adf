// A command that calls an operation, with capitals where the reader's own values go.

import { withQuery } from "../lib/url";
import type { Operation, Schema } from "./description";
import { fieldsOf, flatten } from "./schema";

const BEARER = '-H "Authorization: Bearer $ASSAY_TOKEN"';

const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** The least that the schema accepts. */
function sample(name: string, given: Schema): unknown {
  const schema = flatten(given.oneOf?.[0] ?? given);
  const known = schema.const ?? schema.default ?? schema.enum?.[0];
  if (known !== undefined) return known;
  switch ([schema.type].flat()[0]) {
    case "object": {
      const needed = fieldsOf(schema).filter((field) => field.required);
      return Object.fromEntries(needed.map(({ name, schema }) => [name, sample(name, schema)]));
    }
    case "array":
      return [sample(name.replace(/s$/, ""), schema.items ?? {})];
    case "integer":
    case "number":
      return schema.minimum ?? 1;
    case "boolean":
      return true;
    default:
      return name.toUpperCase();
  }
}

function bodyFlags({ requestBody }: Operation): string[] {
  const [type, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  if (!content) return [];
  const header = `-H ${quote(`Content-Type: ${type}`)}`;
  if (type !== "application/json") return [header, "--data-binary @FILE"];
  // Where no field is required, the first is shown: an empty body would teach nothing.
  const body = flatten(content.schema);
  const schema = { required: Object.keys(body.properties ?? {}).slice(0, 1), ...body };
  return [header, `-d ${quote(JSON.stringify(sample("body", schema)))}`];
}

export function curlExample(operation: Operation, origin: string): string {
  const { method, path, parameters = [] } = operation;
  const needed = parameters.filter((one) => one.in === "query" && one.required);
  const url = withQuery(
    origin + path.replace(/\{(\w+)\}/g, (_, name) => name.toUpperCase()),
    Object.fromEntries(needed.map(({ name, schema }) => [name, String(sample(name, schema))])),
  );
  const isPublic = operation["x-roles"].includes("anonymous");
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}${quote(url)}`,
    ...(isPublic ? [] : [BEARER]),
    ...bodyFlags(operation),
  ].join(" \\\n  ");
}

/** Commands that each leave a token in ASSAY_TOKEN. They need only curl and sed. */
export function tokenCommands(origin: string) {
  const post = (path: string, ...flags: string[]) =>
    [
      `export ASSAY_TOKEN="$(curl -fsS -X POST ${quote(`${origin}/api/v1${path}`)}`,
      ...flags,
      `| sed 's/.*"token": *"\\([^"]*\\)".*/\\1/')"`,
    ].join(" \\\n  ");
  const json = `-H ${quote("Content-Type: application/json")}`;
  const askName = "printf 'Username: ' && read -r name &&";
  return {
    guest: post("/guests"),
    signIn: [
      askName,
      "printf 'Password: ' && read -rs password && echo &&",
      `password=$(printf %s "$password" | sed 's/[\\\\"]/\\\\&/g') &&`,
      post("/sessions", json, `-d '{"username":"'"$name"'","password":"'"$password"'"}'`),
    ].join("\n"),
    program: [askName, post("/admin/tokens", BEARER, json, `-d '{"username":"'"$name"'"}'`)].join(
      "\n",
    ),
  };
}
