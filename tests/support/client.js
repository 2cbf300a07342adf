// An API client that checks every reply against the spec.
import assert from "node:assert/strict";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { assertReplyMatchesSpec } from "./spec.js";

/** The connection was refused, or was cut before the reply's end. */
export class NoReply extends Error {}

/** Not `fetch`, which takes more CPU than the server does to answer it. */
const exchange = (url, options, body) =>
  new Promise((resolve, reject) => {
    const fail = (cause) => reject(new NoReply(`no reply from ${url}`, { cause }));
    const sent = request(url, options, (reply) => {
      const chunks = [];
      reply.on("data", (chunk) => chunks.push(chunk)).on("error", fail);
      reply.on("end", () =>
        resolve({
          status: reply.statusCode,
          headers: headersOf(reply),
          text: new TextDecoder().decode(Buffer.concat(chunks)), // without a byte order mark
        }),
      );
    });
    if (body !== undefined) sent.setHeader("Content-Length", Buffer.byteLength(body));
    sent.on("error", fail).end(body && Buffer.from(body)); // a string would recode the headers
  });

const headersOf = ({ headersDistinct: values }) => ({
  get: (name) => values[name.toLowerCase()]?.join(", ") ?? null,
  has: (name) => name.toLowerCase() in values,
});

/** The program that serves each site's address, so that a failed call can quote its log. */
export const programsByUrl = new Map();

/** What the server logged about the request that got this reply, if that is a 500. */
async function loggedCause(url, { status, body }) {
  const program = programsByUrl.get(url);
  if (status !== 500 || !program || !body?.request_id) return [];
  await sleep(200); // the log can arrive after the reply
  return program.stderr.split("\n").filter((line) => line.includes(body.request_id));
}

export class Client {
  constructor(url, token) {
    this.url = url;
    this.token = token;
  }

  /** `path` is below /api/v1, unless it starts with "//". A string or Buffer body goes as it is. */
  async request(method, path, body, headers = {}) {
    const fullPath = path.startsWith("//") ? path.slice(1) : `/api/v1${path}`;
    const isRaw = body === undefined || typeof body === "string" || Buffer.isBuffer(body);
    const authorization = this.token && { Authorization: `Bearer ${this.token}` };
    const reply = await exchange(
      this.url + fullPath,
      { method, headers: { ...authorization, ...headers } },
      isRaw ? body : JSON.stringify(body),
    );
    const isJson = /json$/.test(reply.headers.get("content-type"));
    reply.body = isJson ? JSON.parse(reply.text) : reply.text || undefined;
    assertReplyMatchesSpec(method, fullPath.split("?")[0], reply);
    return reply;
  }

  /** The body of a reply that must be a success. */
  async call(method, path, body, headers) {
    const reply = await this.request(method, path, body, headers);
    if (reply.status < 300) return reply.body;
    const cause = await loggedCause(this.url, reply);
    assert.fail([`${method} ${path}: ${reply.text}`, ...cause].join("\n"));
  }

  get(path) {
    return this.call("GET", path);
  }

  post(path, body = {}, headers = {}) {
    return this.call("POST", path, body, headers);
  }

  /** Every item of a list. */
  async list(path) {
    const items = [];
    const first = `${path}${path.includes("?") ? "&" : "?"}`;
    for (let cursor = ""; cursor !== null; ) {
      const page = await this.get(`${first}cursor=${cursor}`);
      items.push(...page.items);
      cursor = page.next_cursor;
    }
    return items;
  }

  /** Answers a question with the options that have these texts. */
  async answer(id, ...texts) {
    const question = await this.get(`/questions/${id}`);
    const options = texts.map((text) => question.options.find((item) => item.text === text).id);
    return this.post(`/questions/${id}/answers`, { version: question.version, options });
  }
}

export function assertProblem(reply, status, code, detail = /./) {
  assert.deepEqual([reply.status, reply.body?.code], [status, code], reply.text);
  assert.match(reply.body.detail, detail);
}
