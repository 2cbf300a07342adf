// Holds real replies to api/openapi.yaml.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { root } from "./programs.js";

export const specText = readFileSync(join(root, "api/openapi.yaml"), "utf8");
export const spec = await parseOnce(specText);

/** Parsing the YAML takes longer than many a test file's tests, so it is kept as JSON. */
async function parseOnce(yaml) {
  const kept = join(root, `build/specs/${createHash("sha256").update(yaml).digest("hex")}.json`);
  if (!existsSync(kept)) {
    const { parse } = await import("yaml");
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, JSON.stringify(parse(yaml)));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return JSON.parse(readFileSync(kept, "utf8"));
}

export const resolve = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((part, key) => part[key], spec)
    : node;

export const operations = Object.entries(spec.paths).flatMap(([path, item]) =>
  Object.entries(item).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
  })),
);

/**
 * The spec lets replies gain fields, for its readers' sake. The tests close every object, so that
 * a field which the spec does not describe is caught.
 */
function close(node, extended = false) {
  const schema = resolve(node);
  if (Array.isArray(schema)) return schema.map((item) => close(item, extended));
  if (schema === null || typeof schema !== "object") return schema;
  const closed = Object.fromEntries(
    Object.entries(schema).map(([key, value]) => [key, close(value, key === "allOf")]),
  );
  const isObjectSchema = schema.allOf || (schema.type === "object" && schema.properties);
  return isObjectSchema && !extended ? { unevaluatedProperties: false, ...closed } : closed;
}

// Each test file compiles its own validators, and runs most of them only a few times.
const ajv = addFormats(
  new Ajv({ strict: false, validateSchema: false, code: { optimize: false } }),
);
const validators = new Map();

export const assertIsSchema = (schema, what) =>
  assert.ok(ajv.validateSchema(close(schema)), `${what}: ${ajv.errorsText()}`);

export function assertMatchesSchema(schema, value, what) {
  const named = resolve(schema);
  if (!validators.has(named)) validators.set(named, ajv.compile(close(named)));
  const validate = validators.get(named);
  assert.ok(validate(value), `${what} differs from the spec: ${JSON.stringify(validate.errors)}`);
}

export function assertReplyMatchesSpec(method, path, { status, headers, body }) {
  const what = `${method} ${path} ${status}`;
  const operation = operations.find((item) => item.method === method && item.pattern.test(path));
  const response = resolve(
    status >= 400 ? spec.components.responses.Problem : operation?.responses[status],
  );
  assert.ok(response, `${what} is not in the spec`);
  if (!response.content) {
    assert.equal(body, undefined, `${what} should have no body`);
    return;
  }
  const type = headers.get("content-type");
  const content = response.content[type] ?? response.content[type?.split(";")[0]];
  assert.ok(content, `${what} has the wrong content type`);
  assertMatchesSchema(content.schema, body, what);
}
