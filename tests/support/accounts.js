// Accounts with passwords, and a way to make requests meet in the database.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "./client.js";
import { PSQL } from "./postgres.js";
import { eventually } from "./programs.js";

export const password = "correct horse battery";

export const clientOf = (site, session) => new Client(site.url, session.token);

export const signUp = async (site, username) =>
  clientOf(site, await site.anonymous.post("/users", { username, password }));

export const idOf = async (client) => (await client.get("/sessions/current")).user.id;

export const isSignedIn = async (client) =>
  (await client.request("GET", "/sessions/current")).status === 200;

/**
 * Runs `statement` in a transaction, and starts each request once the one before it waits for a
 * lock. Then does `meanwhile`, commits, and gives their replies.
 */
export async function behindLock(site, statement, requests, meanwhile = async () => {}) {
  const psql = spawn(PSQL, ["-XAtq", "-v", "ON_ERROR_STOP=1", site.databaseUrl]);
  const exited = once(psql, "exit");
  const waiting = "select count(*) from pg_stat_activity where wait_event_type = 'Lock'";
  const replies = [];
  try {
    psql.stdin.write(`begin; ${statement}; select 'held';\n`);
    await Promise.race([once(psql.stdout, "data"), exited]);
    for (const request of requests) {
      replies.push(request());
      await eventually("a request to wait", () => Number(site.sql(waiting)) >= replies.length, 8);
    }
    await meanwhile();
  } finally {
    psql.stdin.end("commit;\n");
  }
  assert.deepEqual(await exited, [0, null]);
  return Promise.all(replies);
}
