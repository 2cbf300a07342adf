// Fills a site with learners and a long answer log, quicker than the API could.
import { Agent, request } from "node:http";
import { programPath } from "../support/programs.js";
import { outputOf } from "./measure.js";

/** Calls the API on a connection of its own. The tests' client would spend the cores on checks. */
export function quickClient(site, token) {
  const options = {
    agent: new Agent({ keepAlive: true }),
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  };
  return (method, path, body) =>
    new Promise((resolve, reject) => {
      const onReply = (reply) => {
        const pieces = [];
        reply.on("data", (piece) => pieces.push(piece));
        reply.on("end", () => {
          const text = Buffer.concat(pieces).toString();
          return reply.statusCode < 300 ? resolve(text) : reject(new Error(text));
        });
      };
      request(`${site.url}/api/v1${path}`, { ...options, method }, onReply)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
}

/** Gives each one's `id` and `token`. Their ids follow one another. */
export async function addLearners(site, count) {
  const call = quickClient(site);
  const learners = [];
  const addOne = async () => {
    const { token, user } = JSON.parse(await call("POST", "/guests", {}));
    learners.push({ id: Number(user.id), token });
  };
  while (learners.length < count) {
    await Promise.all(Array.from({ length: Math.min(50, count - learners.length) }, addOne));
  }
  return learners.sort((a, b) => a.id - b.id);
}

/** Unlike site.sql it does not block, so that the site's log keeps being read. */
export function longSql(site, ...statements) {
  const flags = ["-X", "-q", "-v", "ON_ERROR_STOP=1", ...statements.flatMap((sql) => ["-c", sql])];
  return outputOf("psql", [...flags, site.databaseUrl]);
}

/**
 * Spreads `count` answers to bigBank's questions over the last 90 days, with the learners taking
 * turns. `keen` gets `keenCount` of them, evenly among the rest. A third are repeats. Derived state
 * is left to a rebuild.
 */
export function addAnswers(site, { count, learners, keen, keenCount = 0 }) {
  const every = Math.floor(count / keenCount);
  const isKeen = keen ? `n % ${every} = 0` : "false";
  return longSql(
    site,
    "set session_replication_role = replica", // skips the checks of foreign keys
    "set work_mem = '1GB'",
    `insert into answers (user_id, question_id, version, option_ids, correct, confidence, time_ms,
         answered_at, guess, topics, difficulties)
     with bank as materialized (
         select row_number() over (order by question_id) - 1 as place, question_id, key_ids,
             array[option_ids[1 + array_position(option_ids, key_ids[1]) % 4]] as slip,
             array[exam || '/' || domain] as topics
         from question_versions join question_topics using (question_id)),
     given as (
         select n, hashint8(n) & 1023 as luck,
             case when ${isKeen} then ${keen?.id ?? 0}
                  else ${learners[0].id} + n % ${learners.length} end as learner,
             n / case when ${isKeen} then ${keen ? every : 1} else ${learners.length} end as turn
         from generate_series(0::bigint, ${count - 1}) as n)
     select learner, question_id, 1, case when luck < 660 then key_ids else slip end, luck < 660,
         (array['sure', 'unsure', 'guessing', null])[1 + luck % 4], 20000 + luck * 60,
         now() - interval '90 days' * (1 - n::float8 / ${count}), 0.25, topics, '{0,1.5}'
     from given join bank
         on place = (learner * 7919 + (turn - turn % 3 / 2) * 101) % (select count(*) from bank)
     order by n`,
  );
}

/** Gives the answers replayed each second. */
export async function rebuild(site) {
  const started = performance.now();
  const flags = ["rebuild", "--json", "--data-dir", site.dataDir];
  const { answers } = JSON.parse(await outputOf(programPath("assay"), flags));
  return (1000 * answers) / (performance.now() - started);
}
