// What costly requests do to everyone else's reads, and to the server's memory.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Site } from "../support/site.js";
import { addBaselineDatabase, bareQuery } from "./baselines.js";
import { bigBank } from "./big-bank.js";
import { addLearners, quickClient } from "./big-site.js";
import { millisecondsFor, percentile, serverMemoryMb } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

const QUESTIONS = 10_000;
const CROWD = 32;
const CLASS = 200;
const SECONDS = 4;
const EXPORTED_MOCKS = 30;

const site = new Site();
const newLearners = async (count) =>
  (await addLearners(site, count)).map(({ token }) => quickClient(site, token));

async function timeReads() {
  const workerData = { url: site.url, questions: QUESTIONS, seconds: SECONDS };
  const reader = new Worker(new URL("timed-reader.js", import.meta.url), { workerData });
  const [times] = await once(reader, "message");
  await reader.terminate();
  return times;
}

/** Each of the crowd sends its request again as soon as it has the reply. */
async function timeReadsBeside(crowd, send) {
  let isOver = false;
  const senders = crowd.map(async (call, seat) => {
    while (!isOver) await send(call, seat);
  });
  await sleep(300);
  const times = await timeReads();
  isOver = true;
  await Promise.all(senders);
  return times;
}

const startLongMock = (call) => call("POST", "/mocks", { exam: "big", questions: 1000 });
const idIn = (reply) => JSON.parse(reply).id;

async function measureReads() {
  const crowd = await newLearners(CROWD);
  const mocks = [];
  for (const call of crowd) mocks.push(idIn(await startLongMock(call)));
  const words = Array.from({ length: 166 }, (_, n) =>
    String.fromCharCode(97 + (n % 26), 97 + (n % 7)),
  );
  const requests = {
    "setting a time zone": (call) => call("PUT", "/me/preferences", { time_zone: "Asia/Tokyo" }),
    "the counts for a search of 166 words": (call) =>
      call("GET", `/question-counts?q=${words.join("+")}`),
    "exporting an account with a mock of 1,000 questions": (call) => call("GET", "/me/export"),
    "viewing such a mock": (call, seat) => call("GET", `/mocks/${mocks[seat]}`),
    "the dashboard": (call) => call("GET", "/me/dashboard/big"),
    "starting a mock of 1,000 questions": startLongMock,
  };
  const baseline = await bareQuery(site);
  const report = (what, times) =>
    printRatio(`a read ${what}, p99`, percentile(times, 0.99), baseline, { most: 25 });
  report("alone", await timeReads());
  for (const [what, send] of Object.entries(requests)) {
    report(`beside ${what}`, await timeReadsBeside(crowd, send));
  }
}

async function measureExport() {
  const [call] = await newLearners(1);
  for (let i = 0; i < EXPORTED_MOCKS; i++) await startLongMock(call);
  await site.restart(); // so that the peak is the export's
  printFigure("the server's memory, idle", serverMemoryMb(site, "VmRSS"), "MB");
  const { length } = await call("GET", "/me/export");
  printFigure(`an export of ${EXPORTED_MOCKS} mocks of 1,000 questions`, length / 1e6, "MB");
  printFigure("the server's peak memory during that export", serverMemoryMb(site, "VmHWM"), "MB");
  await sleep(5000);
  printFigure("its memory 5 s later", serverMemoryMb(site, "VmRSS"), "MB");
}

printHeading("Costly requests");
await site.start();
try {
  await addBaselineDatabase(site);
  const pupils = await newLearners(CLASS);
  await site.importBank(bigBank(QUESTIONS));
  const plan = await millisecondsFor(() => pupils[0]("GET", "/me/plans/big"));
  printFigure("a plan, straight after the import", plan, "ms");
  const starts = await millisecondsFor(() =>
    Promise.all(pupils.map((call) => call("POST", "/mocks", { exam: "big" }))),
  );
  printFigure(
    `then ${CLASS} learners start a mock at once, until the last has it`,
    starts / 1000,
    "s",
  );
  printFigure("the server's memory after that", serverMemoryMb(site, "VmRSS"), "MB");
  await measureReads();
  await measureExport();
} finally {
  await site.destroy();
}
