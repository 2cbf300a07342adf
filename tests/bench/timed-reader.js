// A worker thread that times reads, so that they do not wait behind the rest of a benchmark's client.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { quickClient } from "./big-site.js";
import { millisecondsFor } from "./measure.js";

const { url, questions, seconds } = workerData;
const read = quickClient({ url });
await read("GET", "/questions/q0");
const times = [];
for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(2)) {
  times.push(await millisecondsFor(() => read("GET", `/questions/q${times.length % questions}`)));
}
parentPort.postMessage(times);
