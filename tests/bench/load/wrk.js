// wrk against a site.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { outputOf } from "../measure.js";

const SCRIPT = fileURLToPath(new URL("requests.lua", import.meta.url));
let runs = 0;

export async function prepareWrk(site, learners) {
  const questions = await outputOf("psql", [
    ...["-XAt", "-F", " ", site.databaseUrl, "-c"],
    `select slug, key_ids[1], option_ids[1 + array_position(option_ids, key_ids[1]) % 4]
     from questions join question_versions on question_id = id`,
  ]);
  writeFileSync(join(site.dataDir, "questions"), questions);
  writeFileSync(join(site.dataDir, "tokens"), learners.map(({ token }) => `${token}\n`).join(""));
}

/** Gives what requests.lua prints. */
export async function wrk(site, kind, { connections = 64, seconds = 5 } = {}) {
  const text = await outputOf("sh", [
    ...["-c", 'ulimit -n "$(ulimit -Hn)" && exec wrk "$@"', "wrk"],
    ...["-t1", `-c${connections}`, `-d${seconds}s`, "--timeout=10s", "-s", SCRIPT],
    ...[site.url, "--", site.dataDir, String(++runs), kind],
  ]);
  return JSON.parse(text.trim().split("\n").at(-1));
}
