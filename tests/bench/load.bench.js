// A busy site: 10,000 questions, 5,000 learners and a million answers, beside PostgreSQL alone.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { password, signUp } from "../support/accounts.js";
import { eventually } from "../support/programs.js";
import { Site } from "../support/site.js";
import {
  addBaselineDatabase,
  bareQuery,
  bareWrite,
  pgbenchReads,
  pgbenchWrites,
} from "./baselines.js";
import { bigBank } from "./big-bank.js";
import { quickClient } from "./big-site.js";
import { startFilled } from "./kept-site.js";
import { prepareWrk, wrk } from "./load/wrk.js";
import { median, millisecondsFor, serverMemoryMb } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

const ROUNDS = 5;
const site = new Site({ runner: true });

async function cleanRun(kind, options) {
  const result = await wrk(site, kind, options);
  assert.deepEqual([result.refused, result.broken], [0, 0]);
  return result;
}

async function compare(measureBaseline, loads) {
  const rounds = [];
  await cleanRun(loads[0].kind);
  while (rounds.length < ROUNDS) {
    const round = { baseline: await measureBaseline(site) };
    for (const { kind } of loads) round[kind] = (await cleanRun(kind)).rate;
    rounds.push(round);
  }
  const medianOf = (figure) => median(rounds.map(figure));
  const baseline = { ...rounds[0].baseline, value: medianOf((round) => round.baseline.value) };
  for (const { what, kind, least } of loads) {
    const rate = medianOf((round) => round[kind]);
    const ratio = medianOf((round) => round[kind] / round.baseline.value);
    printRatio(what, rate, baseline, { least }, ratio);
  }
}

async function answerAlone() {
  const baseline = await bareWrite(site);
  const { median_ms } = await cleanRun("answer", { connections: 1 });
  printRatio("one answer alone, median", median_ms, baseline, { most: 4.4 });
}

async function crowd() {
  let errors = 0;
  for (const kind of ["read", "answer"]) {
    const { refused, broken } = await wrk(site, kind, { connections: 1000 });
    errors += refused + broken;
  }
  printFigure("1,000 connections reading and then answering: errors", errors, "", { most: 0 });
  const peak = serverMemoryMb(site, "VmHWM");
  printFigure("1,000 connections: the server's peak memory", peak, "MB", { most: 64 });
}

async function readBesideOtherWork() {
  const baseline = await bareQuery(site);
  await signUp(site, "pupil");
  const file = join(site.dataDir, "more.json");
  const more = bigBank(20_000).questions.slice(10_000);
  writeFileSync(file, JSON.stringify({ questions: more }));
  for (let seed = 1; seed <= 4; seed++) {
    await site.admin.post("/lab-jobs", { lab: "loss-scaling", seeds: [seed, 10, 11] });
  }
  await eventually("a lab", () => site.sql("select 1 from lab_jobs where state = 'running'"));
  const signIn = () => site.anonymous.post("/sessions", { username: "pupil", password });
  const [reads, imported] = await Promise.all([
    cleanRun("read", { seconds: 10 }),
    site.assay(["import", file]),
    ...Array.from({ length: 100 }, signIn),
  ]);
  assert.equal(imported.code, 0);
  const what = "a read beside 100 sign-ins, an import of 10,000 questions and a lab, p99";
  printRatio(what, reads.p99_ms, baseline, { most: 25 });
}

async function overload() {
  const flood = await wrk(site, "flood", { connections: 4000 });
  const { refused, retries, requests, broken, rate } = flood;
  assert.ok(refused > 0, "the server was not overloaded");
  assert.equal(retries, refused, "a refusal was not a 503 with Retry-After");
  printFigure("4,000 connections: answers taken", rate, "a second");
  printFigure("4,000 connections: answers refused", (100 * refused) / requests, "%");
  printFigure("4,000 connections: broken or timed out", broken, "", { most: 0 });
  printFigure("4,000 connections: the server's peak memory", serverMemoryMb(site, "VmHWM"), "MB");
  const read = () => quickClient(site)("GET", "/questions/q1").catch(() => false);
  const recovery = await millisecondsFor(() => eventually("a read", read));
  printFigure("after that, until a read succeeds", recovery, "ms");
}

printHeading("Under load");
const learners = await startFilled(site);
try {
  await prepareWrk(site, learners);
  await addBaselineDatabase(site);
  await compare(pgbenchReads, [{ what: "reading a question", kind: "read", least: 0.8 }]);
  await compare(pgbenchWrites, [
    { what: "answering", kind: "answer", least: 0.5 },
    { what: "answering with an `Idempotency-Key`", kind: "answer-with-key", least: 0.6 },
  ]);
  await answerAlone();
  await crowd();
  await overload();
  await readBesideOtherWork();
} finally {
  await site.destroy();
}
