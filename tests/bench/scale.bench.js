// Every learner route, on a site and on one with ten times the questions, learners and answers.
// The two run side by side and take turns, and a learner has the same history on both.
import { Site } from "../support/site.js";
import { quickClient } from "./big-site.js";
import { startFilled } from "./kept-site.js";
import { median, millisecondsFor } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

const ROUNDS = 150;
const WARM_UP = 50;
const MOST_GROWTH = 1.5;

/** One learner's visit. `time` calls a route, whose name is its path with any values left out. */
async function visit(time, id) {
  for (const path of [
    ...["/sessions/current", "/exams", "/exams/big", "/sets", "/sets/set", "/labs", "/questions"],
    ...["/questions?exam=big&domain=d3", "/questions?tag=t7", "/questions?q=w77"],
    ...["/question-counts?exam=big", "/question-counts?tag=t7", "/question-counts?q=w77"],
    ...["/me/answers", "/me/runs", "/me/mocks", "/me/questions", "/me/reports", "/me/notices"],
    ...["/me/readiness/big", "/me/dashboard/big", "/me/plans/big", "/me/reviews?exam=big"],
    ...["/me/preferences", "/me/sessions", "/me/lab-jobs", "/me/export"],
  ]) {
    await time("GET", path);
  }
  const { version, options } = await time("GET", "/questions/{}", [id]);
  await time("GET", "/questions/{}/related", [id]);
  const answer = await time("POST", "/questions/{}/answers", [id], {
    version,
    options: [options[0].id],
  });
  await time("GET", "/me/answers/{}", [answer.id]);
  await time("PATCH", "/me/questions/{}", [id], { bookmarked: true });
  await time("POST", "/questions/{}/reports", [id], { reason: "typo" });
  const run = await time("POST", "/runs", [], { exam: "big" });
  await time("GET", "/runs/{}", [run.id]);
  await time("POST", "/runs/{}/finish", [run.id], {});
  await time("PUT", "/me/plans/big", [], { minutes_per_day: 30 });
  await time("POST", "/me/plans/big/runs", [], {});
  const mock = await time("POST", "/mocks", [], { exam: "big" });
  await time("PUT", "/mocks/{}/answers/1", [mock.id], {
    options: [mock.questions[0].options[0].id],
  });
  await time("GET", "/mocks/{}", [mock.id]);
  await time("POST", "/mocks/{}/submit", [mock.id], {});
  await time("GET", "/mocks/{}/answers/1", [mock.id]);
}

/** Gives the times of each request on each site. */
async function timeVisits(sites) {
  const timings = new Map();
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const [index, { site, learners, times }] of sites.entries()) {
      const call = quickClient(
        site,
        learners[((round + WARM_UP) * 23 * times) % learners.length].token,
      );
      const time = async (method, route, [value] = [], body = undefined) => {
        let text;
        const took = await millisecondsFor(async () => {
          text = await call(method, route.replace("{}", value), body);
        });
        const name = `${method} ${route}`;
        if (!timings.has(name)) timings.set(name, [[], []]);
        if (round >= 0) timings.get(name)[index].push(took);
        return JSON.parse(text);
      };
      await visit(time, `q${((round + WARM_UP) * 7919) % (10_000 * times)}`);
    }
  }
  return timings;
}

function report(timings) {
  const requests = [...timings]
    .map(([name, times]) => [name, ...times.map(median)])
    .map(([name, small, large]) => ({ name, small, large, growth: large / small }))
    .sort((a, b) => b.growth - a.growth);
  const meeting = requests.filter(({ growth }) => growth <= MOST_GROWTH);
  printHeading("Ten times the size");
  printFigure("requests that meet the target", meeting.length, "", { least: requests.length });
  for (const { name, small, large } of requests) {
    const baseline = { name: "the smaller site", value: small, unit: "ms" };
    printRatio(`\`${name}\``, large, baseline, { most: MOST_GROWTH });
  }
}

const sites = [1, 10].map((times) => ({ site: new Site(), times }));
try {
  for (const entry of sites) entry.learners = await startFilled(entry.site, entry.times);
  report(await timeVisits(sites));
} finally {
  for (const { site } of sites) if (site.program) await site.destroy();
}
