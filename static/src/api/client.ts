// Every request to the API. The session is an HttpOnly cookie, which scripts never see.

import { Store } from "../lib/store";
import { type Params, withQuery } from "../lib/url";
import { sleep } from "../lib/wait";
import { watchWait } from "./overdue";
import { detailInWords } from "./problem-words";
import type { Diagnostic, Problem } from "./types";

const RETRY_DELAYS_MS = [250, 1000];
const PASSING_STATUSES = [0, 502, 503, 504];
/** When the page says that a request is taking long, and when one try of it is given up. */
const PATIENCE = { overdueMs: 5000, limitMs: 35_000 };
const BULKY_PATIENCE = { overdueMs: 30_000, limitMs: 600_000 };

/** The latest reply which said that the caller is not signed in. */
export const lastRefusal = new Store<ApiError | null>(null);

export class ApiError extends Error {
  /** 0 when no reply came. */
  readonly status: number;
  readonly code: string;
  readonly field: string | undefined;
  readonly requestId: string | undefined;
  readonly errors: Diagnostic[];

  constructor(status: number, problem: Partial<Problem>) {
    super(detailInWords(problem) ?? `The server answered with status ${status}.`);
    this.status = status;
    this.code = problem.code ?? "unknown";
    this.field = problem.field;
    this.requestId = problem.request_id;
    this.errors = problem.errors ?? [];
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

/** Whether a request that failed so may have been carried out all the same. */
export const outcomeIsUnknown = (error: unknown): boolean => hasStatus(error, ...PASSING_STATUSES);

/** Not crypto.randomUUID, which is missing on plain http away from localhost. */
export function newIdempotencyKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

interface RequestOptions {
  query?: Params;
  /** A file is sent as its bytes, and anything else as JSON. */
  body?: unknown;
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** Lets the request outlive the page. */
  keepalive?: boolean;
  /** Gives an upload or a download minutes, where other requests get seconds. */
  bulky?: boolean;
  /** For a long poll: how long the server may hold its reply back on purpose. */
  heldMs?: number;
}

/** Takes the body out of a reply. Returns null if it is not what was asked for. */
type Reader<T> = (response: Response) => Promise<T | null>;

interface Call<T> extends RequestOptions {
  method: string;
  path: string;
  read: Reader<T>;
}

/** A proxy in front of the server may answer with a page of its own. */
async function readJson(response: Response) {
  const text = await response.text();
  if (response.status === 204) return undefined;
  return response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
}

const isRepeatable = (call: Call<unknown>) =>
  call.method === "GET" || call.idempotencyKey !== undefined;

function patienceOf({ bulky, heldMs = 0 }: RequestOptions) {
  const { overdueMs, limitMs } = bulky ? BULKY_PATIENCE : PATIENCE;
  return { overdueMs: overdueMs + heldMs, limitMs: limitMs + heldMs };
}

function noReply(call: Call<unknown>, gaveUp: boolean) {
  const doubt = call.method === "GET" ? "" : " It may still do what you asked.";
  const detail = gaveUp ? `The server has not answered.${doubt}` : "The server cannot be reached.";
  return new ApiError(0, { code: "unreachable", detail });
}

async function sendOnce<T>(call: Call<T>, interruption: AbortSignal): Promise<T> {
  const headers = new Headers({ "X-Assay-CSRF": "1" });
  const file = call.body instanceof Blob ? call.body : undefined;
  const type = file ? "application/octet-stream" : "application/json";
  if (call.body !== undefined) headers.set("Content-Type", type);
  if (call.idempotencyKey) headers.set("Idempotency-Key", call.idempotencyKey);
  const givenUp = AbortSignal.any([interruption, AbortSignal.timeout(patienceOf(call).limitMs)]);
  let error: ApiError;
  try {
    const response = await fetch(withQuery(`/api/v1${call.path}`, call.query), {
      method: call.method,
      headers,
      keepalive: call.keepalive,
      body: file ?? JSON.stringify(call.body),
      signal: call.signal ? AbortSignal.any([call.signal, givenUp]) : givenUp,
    });
    const body = await (response.ok ? call.read : readJson)(response);
    if (response.ok && body !== null) return body;
    error = new ApiError(response.status, body ?? {});
  } catch {
    call.signal?.throwIfAborted();
    error = noReply(call, givenUp.aborted);
  }
  if (["unauthenticated", "private_bank"].includes(error.code)) lastRefusal.set(error);
  throw error;
}

async function sendWithRetries<T>(call: Call<T>, interruption: AbortSignal): Promise<T> {
  for (const delay of isRepeatable(call) ? RETRY_DELAYS_MS : []) {
    try {
      return await sendOnce(call, interruption);
    } catch (error) {
      if (interruption.aborted || !hasStatus(error, ...PASSING_STATUSES)) throw error;
      await sleep(delay);
    }
  }
  return sendOnce(call, interruption);
}

/** Lets the user cut a long wait short. A repeat carries the same key, so it counts once. */
async function send<T>(call: Call<T>): Promise<T> {
  const resends = isRepeatable(call) && !call.bulky;
  for (;;) {
    const wait = new AbortController();
    const interrupt = () => wait.abort();
    const unwatch = watchWait(patienceOf(call).overdueMs, { resends, interrupt });
    try {
      return await sendWithRetries(call, wait.signal);
    } catch (error) {
      if (!resends || !wait.signal.aborted) throw error;
    } finally {
      unwatch();
    }
  }
}

/** Throws ApiError. A request that is safe to repeat is tried again after a passing fault. */
export const request = <T>(method: string, path: string, options: RequestOptions = {}) =>
  send<T>({ ...options, method, path, read: readJson });

/** As `request`, for a reply that is a file. One that is cut short is a failure. */
export const requestFile = (path: string, options: RequestOptions = {}) =>
  send({ bulky: true, ...options, method: "GET", path, read: (response) => response.blob() });
