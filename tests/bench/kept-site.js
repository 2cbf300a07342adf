// The site that `load` and `scale` measure. Filling it takes far longer than measuring it, so it is
// kept for a day, and each benchmark works on a copy. An older one's answers would have aged.
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeTempDir, root } from "../support/programs.js";
import { Site } from "../support/site.js";
import { bigBank } from "./big-bank.js";
import { addAnswers, addLearners, longSql, rebuild } from "./big-site.js";
import { outputOf } from "./measure.js";

const KEPT_SITES = join(root, "build/bench-sites");
const LEARNERS_FILE = "learners.json";
const DAY_MS = 24 * 60 * 60 * 1000;

/** Leaves PostgreSQL's cache full, as on a site that is in use. The smallest tables come last. */
const WARM_CACHE = `
    create extension pg_prewarm;
    select sum(pg_prewarm(oid)) from (
        select oid from pg_class where relnamespace = 'public'::regnamespace
        and relkind in ('r', 'i') order by pg_relation_size(oid) desc) as largest_first`;

async function fill(site, times) {
  const { exams, questions } = bigBank(10_000 * times);
  for (const [n, question] of questions.entries()) question.tags = [`t${n % 50}`];
  const sets = [{ id: "set", title: "Set", questions: questions.slice(0, 20).map(({ id }) => id) }];
  await site.importBank({ exams });
  for (let n = 0; n < questions.length; n += 10_000) {
    await site.importBank({ questions: questions.slice(n, n + 10_000) });
  }
  await site.importBank({ sets });
  const learners = await addLearners(site, 5000 * times);
  await addAnswers(site, { count: 1_000_000 * times, learners });
  await longSql(site, "vacuum analyze");
  await rebuild(site);
  await longSql(site, "vacuum analyze");
  writeFileSync(join(site.dataDir, LEARNERS_FILE), JSON.stringify(learners));
}

async function keep(folder, times) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const site = Object.assign(new Site(), { dataDir: folder });
  await site.start();
  try {
    await fill(site, times);
  } finally {
    await site.stop();
  }
}

/**
 * Starts `site` with 10,000 questions, 5,000 learners and a million answers, or so many `times`
 * that. Gives the learners.
 */
export async function startFilled(site, times = 1) {
  const folder = join(KEPT_SITES, String(times));
  const filledAt = statSync(join(folder, LEARNERS_FILE), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - filledAt > DAY_MS) await keep(folder, times);
  site.dataDir = makeTempDir();
  await outputOf("cp", ["-a", `${folder}/.`, site.dataDir]);
  await outputOf("sync", ["--file-system", site.dataDir]);
  await site.start();
  await longSql(site, WARM_CACHE);
  return JSON.parse(site.readDataFile(LEARNERS_FILE));
}
