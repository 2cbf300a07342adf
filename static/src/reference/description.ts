// The server's OpenAPI description, as far as this page reads it.

import { parse } from "yaml";
import { requestFile } from "../api/client";

export const DESCRIPTION_PATH = "/api/v1/openapi.yaml";

export interface Schema {
  /** For a shared schema, its name among the components. */
  title?: string;
  description?: string;
  type?: string | string[];
  format?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  allOf?: Schema[];
  oneOf?: Schema[];
}

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema: Schema;
}

/** A request's body, or a reply. */
export interface Message {
  description?: string;
  required?: boolean;
  content?: Record<string, { schema: Schema }>;
}

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  "x-roles": string[];
  parameters?: Parameter[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

export interface Tag {
  name: string;
  description?: string;
}

interface Document {
  info: { description: string };
  tags: Tag[];
  paths: Record<string, Record<string, Omit<Operation, "method" | "path">>>;
  components: { schemas: Record<string, Schema> };
}

export interface Description {
  introduction: string;
  tags: Tag[];
  operations: Operation[];
}

type Node = Record<string, unknown>;

/** Fills in each `$ref` in place, with the parts of its target, so a schema may contain itself. */
function resolveReferences(node: unknown, root: unknown, seen = new Set<unknown>()) {
  if (typeof node !== "object" || node === null || seen.has(node)) return;
  seen.add(node);
  const { $ref } = node as Node;
  if (typeof $ref === "string") {
    const keys = $ref.split("/").slice(1);
    const target = keys.reduce((part, key) => (part as Node | undefined)?.[key], root);
    if (!target) throw new Error(`The description refers to ${$ref}, which it does not have.`);
    resolveReferences(target, root, seen);
    Object.assign(node, { ...target, ...node });
  }
  for (const child of Object.values(node)) resolveReferences(child, root, seen);
}

function readDescription(text: string): Description {
  const document: Document | null = parse(text);
  if (!document?.paths) throw new Error("The reply is not an OpenAPI description.");
  for (const [name, schema] of Object.entries(document.components.schemas)) schema.title ??= name;
  resolveReferences(document, document);
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({
      ...rest,
      method: method.toUpperCase(),
      path,
    })),
  );
  return { introduction: document.info.description, tags: document.tags, operations };
}

export async function loadDescription(): Promise<Description> {
  const file = await requestFile("/openapi.yaml", { bulky: false });
  return readDescription(await file.text());
}
