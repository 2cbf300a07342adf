// What other programs take for work like ours. A machine's speed varies, so a target for a time or
// a rate is a ratio to one of these, from the same run. Each gives `{ name, value, unit }`.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { programPath } from "../support/programs.js";
import { median, medianMilliseconds, millisecondsFor, outputOf } from "./measure.js";

const script = (name) => fileURLToPath(new URL(`baselines/${name}`, import.meta.url));
const baselineUrl = (site) => site.databaseUrl.replace("/assay?", "/baseline?");
const psql = (site, ...flags) =>
  outputOf("psql", ["-Xq", "-v", "ON_ERROR_STOP=1", ...flags, baselineUrl(site)]);

/** Those that take a site need this database, which is in the site's own cluster. */
export async function addBaselineDatabase(site) {
  site.sql("create database baseline");
  await psql(site, "-f", script("schema.sql"));
}

async function pgbenchRate(site, name, flags) {
  const words = `-n -M prepared ${flags} -f`.split(" ");
  const text = await outputOf("pgbench", [...words, script(`${name}.pgb`), baselineUrl(site)]);
  return Number(text.match(/^tps = ([\d.]+)/m)[1]);
}

const busy = (kind) => async (site) => ({
  name: `pgbench's ${kind}s`,
  value: await pgbenchRate(site, kind, "-c 16 -j 2 -T 5"),
  unit: "a second",
});

const alone = (kind) => async (site) => ({
  name: `a bare ${kind}`,
  value: 1000 / (await pgbenchRate(site, kind, "-c 1 -T 2")),
  unit: "ms",
});

export const pgbenchReads = busy("read");
export const pgbenchWrites = busy("write");
export const bareQuery = alone("query");
export const bareWrite = alone("write");

export async function bareStart(site) {
  const value = await medianMilliseconds(15, () => psql(site, "-c", "select"));
  return { name: "a bare start", value, unit: "ms" };
}

export async function bareParse(file) {
  const parse = () => outputOf("sh", ["-c", 'jq . "$0" >/dev/null', file]);
  return { name: "a bare parse", value: (await medianMilliseconds(3, parse)) / 1000, unit: "s" };
}

export async function bareLoad(site, questions) {
  const file = join(site.dataDir, "questions.csv");
  const toRow = (question) => `"${JSON.stringify(question).replaceAll('"', '""')}"\n`;
  writeFileSync(file, questions.map(toRow).join(""));
  const steps = [
    `create table loaded (source json,
         search tsvector generated always as (to_tsvector('english', source)) stored)`,
    "create index on loaded using gin (search)",
    `\\copy loaded (source) from '${file}' csv`,
    "drop table loaded",
  ];
  const took = await millisecondsFor(() => psql(site, ...steps.flatMap((step) => ["-c", step])));
  rmSync(file);
  return { name: "a bare load", value: took / 1000, unit: "s" };
}

/** Also gives the `rounds` of arm_and_products.c, which states the method. */
export async function bareProducts() {
  await outputOf("cmake", ["--build", programPath(".."), "--target", "arm-and-products"]);
  const { rounds } = JSON.parse(await outputOf(programPath("arm-and-products")));
  const value = median(rounds.map((round) => round.bare));
  return { name: "the bare products", value, unit: "s", rounds };
}
