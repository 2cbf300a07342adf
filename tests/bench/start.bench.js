// What a laptop user feels: the time to start, the idle memory, and a lab beside the site.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, root } from "../support/programs.js";
import { Site } from "../support/site.js";
import { addBaselineDatabase, bareProducts, bareStart } from "./baselines.js";
import { median, millisecondsFor, percentile, serverMemoryMb } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

const site = new Site({ runner: true, starterBank: true });
const QUESTION = "/api/v1/questions/fp16-run-diverges";

const succeeds = (path) =>
  fetch(site.url + path).then(
    (reply) => reply.ok,
    () => false,
  );

/** Reads a question every 10 ms or so, for as long as `goesOn` says. */
async function readLatencies(goesOn) {
  const latencies = [];
  while (await goesOn(latencies.length)) {
    latencies.push(await millisecondsFor(async () => (await fetch(site.url + QUESTION)).text()));
    await sleep(10);
  }
  return latencies;
}

async function millisecondsToServe() {
  const flags = ["--data-dir", site.dataDir, "--port", String(site.port)];
  let script;
  const milliseconds = await millisecondsFor(() => {
    script = spawn(join(root, "scripts/run"), flags, { stdio: "ignore" });
    return eventually("scripts/run to serve", () => succeeds(QUESTION));
  });
  script.kill("SIGINT");
  await once(script, "exit");
  return milliseconds;
}

/** Opens the question whose job is the last of its lab, as a learner would, and answers it. */
async function millisecondsToEvidence(lab) {
  const id = site.sql(`
    select q.slug from questions q join experiments e on e.id = q.experiment_id
    join lab_jobs j on j.id = e.latest_job_id
    where e.lab = '${lab}' order by j.created_at desc, j.id desc limit 1`);
  const learner = await site.guest();
  return millisecondsFor(async () => {
    const { version, choose, options } = await learner.get(`/questions/${id}`);
    const chosen = options.slice(0, choose).map((option) => option.id);
    await learner.post(`/questions/${id}/answers`, { version, options: chosen });
    await eventually(
      id,
      async () => !(await sleep(200)) && (await learner.get(`/questions/${id}`)).tested,
      900,
    );
  });
}

async function printVerdicts() {
  const backed = await site.admin.list("/questions?has_lab=true");
  assert.deepEqual(await site.admin.list("/admin/lab-jobs?state=failed"), []);
  printFigure("questions that name a lab", backed.length, "", { least: 150 });
  printFigure("those with a verdict", backed.filter(({ tested }) => tested).length, "", {
    least: 120,
  });
  printFigure("those that are disputed", (await site.admin.list("/admin/disputes")).length, "", {
    most: 0,
  });
}

printHeading("Starting and running on one machine");
const products = await bareProducts();
await site.start();
try {
  const unfinished = "select 1 from lab_jobs where finished_at is null and not is_optional limit 1";
  const evidenceMs = await millisecondsFor(async () => {
    const lookedAt = "a first start, until a `transformer` question that is open has its evidence";
    printRatio(lookedAt, (await millisecondsToEvidence("transformer")) / 1000, products, {
      most: 240,
    });
    await eventually("the evidence", async () => !(await sleep(500)) && !site.sql(unfinished), 900);
  });
  const firstStart = "a first start, until every starter question has its evidence";
  printRatio(firstStart, evidenceMs / 1000, products, { most: 2400 });
  await printVerdicts();

  const quiet = await readLatencies((count) => count < 300);
  const job = await site.admin.post("/lab-jobs", { lab: "loss-scaling", seeds: [4, 5, 6] });
  const look = () => site.admin.get(`/lab-jobs/${job.id}`);
  const busy = await readLatencies(async (count) => count % 20 || !(await look()).finished_at);
  const { created_at, finished_at } = await look();
  const jobSeconds = (new Date(finished_at) - new Date(created_at)) / 1000;
  printRatio("a `loss-scaling` job, from queued to stored", jobSeconds, products, { most: 120 });
  printFigure("reading a question with no lab running, p99", percentile(quiet, 0.99), "ms");
  printFigure("reading a question beside that job, p99", percentile(busy, 0.99), "ms");
  const memory = serverMemoryMb(site, "VmRSS");
  printFigure("the idle server's memory after all that", memory, "MB", { most: 20 });

  await addBaselineDatabase(site);
  const baseline = await bareStart(site);
  await site.stop();
  const starts = [];
  for (let round = 0; round < 5; round++) starts.push(await millisecondsToServe());
  const laterStart = "a later `scripts/run`, until it serves a question";
  printRatio(laterStart, median(starts), baseline, { most: 54 });
} finally {
  await site.destroy();
}
