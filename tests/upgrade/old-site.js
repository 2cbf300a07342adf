// Fills a site with the release's programs, and reads what its users see.
import assert from "node:assert/strict";
import { eventually } from "../support/programs.js";
import { release } from "./release.js";

const { answerAll, question, save, sit, submit } = release;

export const smallJob = (seed) => ({ lab: "loss-scaling", params: { steps: 10 }, seeds: [seed] });

/** A runner would go on to them, and most are of full size. */
export async function cancelQueuedJobs(site, spared) {
  for (const { id } of await site.admin.list("/admin/lab-jobs?state=queued")) {
    if (id !== spared?.id) await site.admin.post(`/admin/lab-jobs/${id}/cancel`);
  }
}

/** Runs the release's runner until a job ends, and gives that job. */
export async function runWithOldRunner(site, { id }) {
  const env = { ASSAY_URL: site.url, ASSAY_TOKEN: site.runner.token, ASSAY_BACKEND: "cpu" };
  const runner = release.start("assay-runner", [], { env });
  try {
    return await eventually(`the release's runner to finish job ${id}`, async () => {
      assert.ok(runner.running, runner.stderr);
      const job = await site.admin.get(`/lab-jobs/${id}`);
      return job.finished_at && job;
    });
  } finally {
    await runner.stop();
  }
}

/** A key is corrected after it was answered, and another question is retired. */
async function correct(site, learner) {
  const keyed = (key) => ["yes", "no"].map((text) => ({ text, correct: text === key }));
  const miskeyed = (key) => question("miskeyed", { topics: [], options: keyed(key) });
  await site.importBank({ questions: [miskeyed("no"), question("retired", { topics: [] })] });
  await answerAll(learner, ["miskeyed"], "yes");
  await answerAll(learner, ["retired"], "right");
  await site.admin.post("/admin/imports?regrade=true", { questions: [miskeyed("yes")] });
  await site.admin.post("/admin/questions/retired/retire");
}

/** A later release edits some of these questions. */
async function sitStarterMock(learner) {
  const mock = await learner.post("/mocks", { exam: "ncp-genl" });
  for (const [index, { options, choose }] of mock.questions.slice(0, 20).entries()) {
    const body = { options: options.slice(0, choose).map(({ id }) => id) };
    await learner.call("PUT", `/mocks/${mock.id}/answers/${index + 1}`, body);
  }
  await submit(learner, mock);
}

/** Gives each person's token, and the work that the guest has left open. */
export async function fill(site) {
  await release.populate(site);
  const session = { username: "learner", password: release.password };
  const learner = release.clientOf(site, await site.anonymous.post("/sessions", session));
  await correct(site, learner);
  await learner.post("/questions/first/reports", { reason: "unclear", comment: "Größe?" });
  await cancelQueuedJobs(site);
  await runWithOldRunner(site, await learner.post("/lab-jobs", smallJob(1)));
  await site.restart({ starterBank: true });
  await cancelQueuedJobs(site);
  await sitStarterMock(learner);

  const guest = await site.guest();
  await release.setZone(guest, "Asia/Kathmandu");
  await sit(guest, { set: "pair" }, ["wrong"]);
  const run = await guest.post("/runs", { set: "pair" });
  await answerAll(guest, ["first"], "right", { run: run.id });
  const mock = await guest.post("/mocks", { set: "pair", time_limit_s: 7200 });
  await save(guest, mock, 1, ["right"], { flagged: true });
  const job = await guest.post("/lab-jobs", smallJob(2));
  await eventually("the tallies", () => site.sql("select count(*) from pending_attempts") === "0");
  const tokens = { learner: learner.token, guest: guest.token, admin: site.admin.token };
  return { tokens, open: { run, mock, job } };
}

const OWN_LISTS = ["answers", "mocks", "runs", "questions", "reports", "notices", "lab-jobs"];
const DETAILS = { answers: "/me/answers", mocks: "/mocks", runs: "/runs", "lab-jobs": "/lab-jobs" };

async function ownPaths(client) {
  const paths = OWN_LISTS.map((name) => `/me/${name}`);
  for (const [name, folder] of Object.entries(DETAILS)) {
    paths.push(...(await client.list(`/me/${name}`)).map(({ id }) => `${folder}/${id}`));
  }
  return [...paths, "/sessions/current", "/me/preferences", "/me/reviews", "/me/export"];
}

async function adminPaths(admin) {
  const lists = "export users tokens invitations reports audit runners disputes";
  const ids = ["first", "second", "third", "draft", "several", "miskeyed", "retired"];
  const jobs = await admin.list("/admin/lab-jobs?state=succeeded");
  return [
    ...["/exams/sample", "/sets/pair", "/questions?exam=sample", "/admin/item-stats?exam=sample"],
    ...["/admin/lab-jobs?state=succeeded", "/admin/lab-jobs?state=cancelled"],
    ...lists.split(" ").map((name) => `/admin/${name}`),
    ...ids.flatMap((id) => [`/admin/questions/${id}`, `/admin/questions/${id}/versions`]),
    ...jobs.map(({ id }) => `/admin/lab-jobs/${id}/attempts`),
  ];
}

/** Each is a person and a path. */
export async function listViews(site, tokens) {
  const views = [];
  for (const [person, token] of Object.entries(tokens)) {
    const client = release.clientOf(site, { token });
    const paths = await (person === "admin" ? adminPaths : ownPaths)(client);
    views.push(...paths.map((path) => ({ person, path })));
  }
  return views;
}

/** The replies, under "PERSON PATH". `clientOf` is the release's or today's. */
export async function readViews(site, clientOf, tokens, views) {
  const replies = {};
  for (const { person, path } of views) {
    const { status, body } = await clientOf(site, { token: tokens[person] }).request("GET", path);
    assert.ok(status === 200 || body.code === "in_open_mock", `${path}: ${body.detail}`);
    replies[`${person} ${path}`] = status === 200 ? body : body.code;
  }
  return replies;
}
