// Mocks on a bank of 10,000 questions: the draw, and a hall full of learners saving at once.
import { setTimeout as sleep } from "node:timers/promises";
import { Site } from "../support/site.js";
import { addBaselineDatabase, bareQuery, bareWrite } from "./baselines.js";
import { bigBank } from "./big-bank.js";
import { quickClient } from "./big-site.js";
import { median, millisecondsFor, percentile } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

const QUESTIONS = 10_000;
const LEARNERS = 500;
const SECONDS = 20;

const site = new Site();

const newLearner = async () => quickClient(site, (await site.guest()).token);

printHeading("Mocks");
await site.start();
try {
  await addBaselineDatabase(site);
  await site.importBank(bigBank(QUESTIONS));
  site.sql("vacuum analyze");
  const query = await bareQuery(site);

  const draws = [];
  const hall = [];
  for (let i = 0; i < LEARNERS; i++) {
    const send = await newLearner();
    let reply;
    draws.push(
      await millisecondsFor(async () => {
        reply = await send("POST", "/mocks", { exam: "big" });
      }),
    );
    const { id, questions } = JSON.parse(reply);
    hall.push({ send, id, choices: questions.map(({ options }) => options[0].id) });
  }
  printRatio("drawing a 60-question mock, median", median(draws), query, { most: 15 });
  printFigure("drawing one, p99", percentile(draws, 0.99), "ms");

  const write = await bareWrite(site);
  // Each save is timed from when it was due, so a stall counts against every save that it delays.
  const saves = [];
  const start = performance.now() + 500;
  await Promise.all(
    hall.map(async ({ send, id, choices }, seat) => {
      for (let second = 0; second < SECONDS; second++) {
        const due = start + second * 1000 + (seat * 1000) / LEARNERS;
        await sleep(Math.max(0, Math.ceil(due - performance.now())));
        await send("PUT", `/mocks/${id}/answers/${second + 1}`, { options: [choices[second]] });
        saves.push(performance.now() - due);
      }
    }),
  );
  printFigure("saving an answer, median", median(saves), "ms");
  printRatio("saving an answer, p99", percentile(saves, 0.99), write, { most: 110 });

  site.sql("update mocks set deadline = now()");
  const grading = await millisecondsFor(async () => {
    while (site.sql("select 1 from mocks where finished_at is null limit 1")) await sleep(100);
  });
  printRatio("all the deadlines at once, until the last is graded", grading, query, { most: 5000 });
} finally {
  await site.destroy();
}
