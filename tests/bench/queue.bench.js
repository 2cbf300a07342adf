// How long a job waits when a runner is idle.
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/programs.js";
import { Site } from "../support/site.js";
import { addBaselineDatabase, bareWrite } from "./baselines.js";
import { median } from "./measure.js";
import { printHeading, printRatio } from "./table.js";

const site = new Site({ runner: true, env: { ASSAY_LOG_LEVEL: "info", ASSAY_LOG_FORMAT: "json" } });

/** The runner logs this once the lab's process exists. */
function startedAt(job) {
  const lines = site.program.stderr.split("\n").slice(0, -1);
  const line = lines.find((text) => text.includes("attempt started") && text.includes(job.id));
  return line && Date.parse(JSON.parse(line).time);
}

printHeading("The queue");
await site.start();
try {
  await eventually("the runner", async () => (await site.admin.list("/admin/runners")).length);
  await addBaselineDatabase(site);
  const baseline = await bareWrite(site);
  const waits = [];
  for (let seed = 0; seed < 30; seed++) {
    await sleep(100);
    const askedAt = Date.now();
    const body = { lab: "loss-scaling", params: { steps: 10 }, seeds: [seed] };
    const job = await site.admin.post("/lab-jobs", body);
    await eventually("the job", async () => (await site.admin.get(`/lab-jobs/${job.id}`)).result);
    waits.push(startedAt(job) - askedAt);
  }
  const target = { most: 110 };
  printRatio("from the request to the lab's start, median", median(waits), baseline, target);
  printRatio("the slowest of them", Math.max(...waits), baseline, target);
} finally {
  await site.destroy();
}
