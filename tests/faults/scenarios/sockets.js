// Clients that are slow, half gone, or all ready at once. These speak to a server directly.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../../support/programs.js";
import { exam } from "../../support/samples.js";
import { until } from "../rig/service.js";
import { assertNothingLost, startLoad } from "../under-load.js";

const USUAL_PATIENCE_S = 60; // the server's default
const PATIENCE_S = 10; // what slow-clients sets it to, so as not to wait a minute
const LEAST_BYTES_PER_S = 4000;

const head = (line, ...headers) =>
  `${line} HTTP/1.1\r\n${["Host: a", ...headers].join("\r\n")}\r\n\r\n`;
const READ = head("GET /api/v1/exams");
const upload = (...headers) => head("POST /api/v1/admin/imports", ...headers);

/** A socket whose `heard` grows with what the server says. */
async function open(rig, server) {
  const socket = connect({ ...server.proxy.target, noDelay: true });
  rig.defer(() => socket.destroy());
  socket.heard = "";
  socket.on("error", () => {});
  socket.setEncoding("latin1").on("data", (text) => {
    socket.heard += text;
  });
  await once(socket, "connect");
  return socket;
}

const openMany = (rig, server, count) =>
  Promise.all(Array.from({ length: count }, () => open(rig, server)));

const successes = (socket) => socket.heard.split("HTTP/1.1 200").length - 1;

function drip(socket, start, drop) {
  socket.write(start);
  const timer = setInterval(() => socket.write(drop), 500);
  socket.on("close", () => clearInterval(timer));
}

const STALLS = {
  "says nothing": () => {},
  "drips its request line": (socket) => drip(socket, "GET /", "a"),
  "drips its headers": (socket) => drip(socket, "GET / HTTP/1.1\r\nX-Slow: ", "a"),
  "drips its second request": (socket) => drip(socket, `${READ}GET /`, "a"),
  "drips its body": (socket) => drip(socket, upload("Content-Length: 9000000"), " "),
  "drips chunks": (socket) => drip(socket, upload("Transfer-Encoding: chunked"), "1\r\n \r\n"),
  "drips after a quick start": (socket) =>
    drip(socket, upload("Content-Length: 9000000") + " ".repeat(1e6), " "),
  "vanishes in its body": (socket) => socket.write(`${upload("Content-Length: 100")}{`),
  "half-closes in its body": (socket) => socket.end(`${upload("Content-Length: 100")}{`),
  "half-closes after its request": (socket) => socket.end(READ),
};

/** It asks for more than the kernel will hold for it. Its drip is how it learns of the end. */
const neverReads = (socket) =>
  drip(socket.pause(), head("GET /api/v1/openapi.yaml").repeat(100), "\r\n");

/** An import that takes longer than the server's patience, at just over the least rate. */
async function uploadSlowly(rig, server) {
  const rate = LEAST_BYTES_PER_S * 1.1;
  const body = JSON.stringify({ exams: [{ ...exam, id: "slow" }] }).padEnd(rate * (PATIENCE_S + 5));
  const socket = await open(rig, server);
  socket.write(upload(`Authorization: Bearer ${rig.adminToken}`, `Content-Length: ${body.length}`));
  for (let sent = 0, began = Date.now(); sent < body.length; await sleep(200)) {
    const due = Math.floor((rate * (Date.now() - began)) / 1000);
    socket.write(body.slice(sent, due));
    sent = due;
  }
  await until("the slow upload's reply", () => socket.heard || socket.closed);
  assert.equal(successes(socket), 1, `a slow but steady upload got: ${socket.heard}`);
}

export async function slowClients(rig, times) {
  const load = await startLoad(rig, { settings: { ASSAY_PATIENCE_SECONDS: String(PATIENCE_S) } });
  const [server] = rig.servers;
  const stalled = [];
  for (const [kind, stall] of Object.entries({ ...STALLS, "never reads": neverReads })) {
    for (const socket of await openMany(rig, server, times)) {
      stall(socket);
      stalled.push({ kind, socket });
    }
  }
  const steady = uploadSlowly(rig, server);
  for (let round = 0; round < times; round++) await load.flowing(rig.dice);
  await assertNothingLost(load);
  await steady;
  for (const { kind, socket } of stalled) {
    await until(`the server to hang up on a client that ${kind}`, () => socket.closed);
  }
  rig.notes.push(`${stalled.length} stalled clients were dropped, and a steady upload was not`);
}

async function startLoneServer(rig, settings) {
  await rig.startPostgres();
  const server = await rig.addServer({ settings });
  await server.ready();
  return server;
}

/** Sooner than any timeout of the server's could come to the rescue. */
const promptly = (what, check) => eventually(what, check, USUAL_PATIENCE_S - 10);

/** Stalled clients hold every connection. One whom the server keeps waiting is not dropped. */
export async function crowdedOut(rig, times) {
  const capacity = 32;
  const server = await startLoneServer(rig, { ASSAY_MAX_CONNECTIONS: String(capacity) });
  const token = await rig.issueToken("runner");
  const claim = JSON.stringify({ name: "a", backend: "cpu", device: "a", labs: {}, wait_s: 6 });
  const headers = [`Authorization: Bearer ${token}`, `Content-Length: ${claim.length}`];
  const poll = await open(rig, server);
  poll.write(head("POST /api/v1/runner/claims", ...headers) + claim);
  await until("the poll to be held", () => rig.postgres.sql("select 1 from runners"));

  const stalls = Object.values(STALLS);
  for (let round = 0; round < times; round++) {
    const crowd = await openMany(rig, server, capacity + 8);
    for (const socket of crowd) stalls[(round + 2) % stalls.length](socket);
    await promptly("a reader to get past the crowd", async () => {
      const reader = await open(rig, server);
      reader.write(READ);
      await promptly("the reader's turn", () => reader.heard || reader.closed);
      return successes(reader.destroy()) === 1;
    });
    for (const socket of crowd) socket.resetAndDestroy();
  }
  await until("the end of the poll", () => poll.heard || poll.closed);
  assert.match(poll.heard, /^HTTP\/1.1 204/);
  rig.notes.push("a reader got in each time");
}

/** The server is frozen meanwhile, so that it finds all of it done in one turn. */
async function atOnce(server, sockets, act) {
  const isFrozen = () => /\) T /.test(readFileSync(`/proc/${server.pid}/stat`, "utf8"));
  server.signal("SIGSTOP");
  await until("the server to freeze", isFrozen);
  await Promise.all(sockets.map((socket) => new Promise((done) => act(socket, done))));
  server.signal("SIGCONT");
}

/** A full server stops listening. With no client left to wake it, it must still start again. */
export async function allLeave(rig, times) {
  const capacity = 16;
  const server = await startLoneServer(rig, { ASSAY_MAX_CONNECTIONS: String(capacity) });
  for (let round = 0; round <= times; round++) {
    const sockets = await openMany(rig, server, capacity);
    for (const socket of sockets) socket.write(READ);
    await promptly("new clients to be let in", () =>
      sockets.every((one) => one.heard || one.closed),
    );
    await atOnce(server, sockets, (socket, done) => done(socket.destroy()));
    await sleep(50); // or the next clients would arrive in the same turn, and hide the fault
  }
  rig.notes.push("the server listened again each time");
}

/** libmicrohttpd takes events 128 at a time, and its own loop then blocks with a full batch. */
export async function readyAtOnce(rig, times) {
  const server = await startLoneServer(rig);
  for (const count of [128, 256]) {
    const sockets = await openMany(rig, server, count);
    // The first round only sees that every socket has been accepted.
    for (let round = 0; round <= times; round++) {
      const request = round % 2 === 0 ? READ : head("GET /healthz");
      await atOnce(server, sockets, (socket, done) => socket.write(request, done));
      await promptly(`${count} replies`, () => sockets.every((one) => successes(one) > round));
    }
    for (const socket of sockets) socket.destroy();
  }
  rig.notes.push("every request was answered, at 128 sockets and at 256");
}
