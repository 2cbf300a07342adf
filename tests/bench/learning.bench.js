// Readiness, the dashboard and a rebuild, as the answer log grows to a million.
import { Site } from "../support/site.js";
import { addBaselineDatabase, bareQuery, pgbenchReads } from "./baselines.js";
import { bigBank } from "./big-bank.js";
import { addAnswers, addLearners, longSql, quickClient, rebuild } from "./big-site.js";
import { medianMilliseconds } from "./measure.js";
import { printHeading, printRatio } from "./table.js";

const KEEN_ANSWERS = 5000;
const PAGES = [
  ["readiness", "/me/readiness/big", { most: 2.5 }],
  ["the dashboard", "/me/dashboard/big", { most: 10 }],
  ["the day's plan", "/me/plans/big"],
  ["a page of history", "/me/answers"],
];
const site = new Site();

/** Adds answers, with a new learner's 5,000 spread among them. Gives that learner. */
async function grow(count, learnerCount) {
  const [keen, ...learners] = await addLearners(site, 1 + learnerCount);
  await addAnswers(site, { count, learners, keen, keenCount: KEEN_ANSWERS });
  await longSql(site, "vacuum analyze");
  return keen;
}

async function timeRebuild(what) {
  const baseline = await pgbenchReads(site);
  printRatio(`answers replayed by a rebuild, ${what}`, await rebuild(site), baseline, {
    least: 2.95,
  });
}

async function timePages(log, keen) {
  await longSql(site, "vacuum analyze", "checkpoint");
  const call = quickClient(site, keen.token);
  const baseline = await bareQuery(site);
  for (const [page, path, target] of PAGES) {
    const took = await medianMilliseconds(300, () => call("GET", path));
    printRatio(`${page}, ${log}`, took, baseline, target);
  }
}

printHeading("Readiness and the dashboard");
await site.start();
try {
  await addBaselineDatabase(site);
  await site.importBank(bigBank(10_000));
  const alone = await grow(KEEN_ANSWERS, 1);
  await rebuild(site);
  await timePages("alone in the log", alone);
  const amongMany = await grow(1_000_000, 1000);
  await timeRebuild("from nothing");
  await timePages("among a million answers", amongMany);
  await timeRebuild("when all is right already");
} finally {
  await site.destroy();
}
