import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { diceLab } from "../support/samples.js";
import { useSite } from "../support/site.js";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const countOf = (replies, status) => replies.filter((reply) => reply.status === status).length;

describe("the default rate limits", () => {
  const site = useSite({ env: { ASSAY_RATE_LIMITS: "on", ASSAY_PASSWORD_THREADS: "2" } });
  const signIn = (username, password) =>
    site.anonymous.request("POST", "/sessions", { username, password });

  it("admit a classroom of 100 behind one address, all at once", async () => {
    await times(100, async (i) => {
      const account = { username: `pupil-${i}`, password: "chalk and board" };
      const pupil = await site.guest();
      await pupil.post("/lab-jobs", { lab: "loss-scaling", seeds: [i] });
      await pupil.post("/users", account);
      await site.anonymous.post("/sessions", account);
    });
    assert.equal(site.sql("select count(*) from users where username like 'pupil-%'"), "100");
  });

  it("stop password guessing, but not the next pupil", async () => {
    const replies = await times(12, () => signIn("pupil-1", "a wrong guess"));
    assert.deepEqual([countOf(replies, 401), countOf(replies, 429)], [10, 2]);
    const refused = await signIn("PUPIL-1", "chalk and board");
    assertProblem(refused, 429, "rate_limited", /10 wrong passwords/);
    assert.ok(Number(refused.headers.get("retry-after")) > 0);
    assert.equal((await signIn("pupil-2", "chalk and board")).status, 201);
  });

  it("stop one learner's flood of new jobs, and queue none of the excess", async () => {
    const learner = await site.user("learner");
    const ask = (seed) =>
      learner.request("POST", "/lab-jobs", { lab: "loss-scaling", seeds: [seed] });
    const replies = await times(35, (i) => ask(1000 + i));
    const accepted = countOf(replies, 201);
    assert.deepEqual([accepted, countOf(replies, 429)], [10, 25]);
    assertProblem(await ask(2000), 429, "quota_exceeded", /10 lab jobs unfinished/);
    assert.equal(site.sql("select count(*) from lab_jobs"), "110");
    assert.equal((await ask(0)).status, 200, "joining a job is free");

    for (const seed of [3000, 3010, 3020]) {
      site.sql("update lab_jobs set state = 'failed'");
      await times(10, (i) => ask(seed + i));
    }
    assertProblem(await ask(4000), 429, "rate_limited", /30 new lab jobs/);
  });

  it("count jobs that wait for a plug-in apart from those that can run", async () => {
    await site.admin.post("/admin/labs", { description: diceLab() });
    const learner = await site.user("learner");
    const ask = (lab, seed) => learner.request("POST", "/lab-jobs", { lab, seeds: [seed] });
    assert.equal(countOf(await times(11, (i) => ask("dice", i)), 201), 10);
    assert.equal((await ask("warmup", 1)).status, 201);
    site.sql("update lab_jobs set state = 'failed'");
  });

  it("give all guests one allowance of jobs, which learners do not share", async () => {
    const ask = (caller, seed) =>
      caller.request("POST", "/lab-jobs", { lab: "loss-scaling", seeds: [seed] });
    const guests = await times(13, () => site.guest());
    const replies = await times(130, (i) => ask(guests[i % 13], 5000 + i));
    assert.equal(countOf(replies, 201), 120);
    assertProblem(await ask(await site.guest(), 6000), 429, "quota_exceeded", /sign up/);
    assert.equal((await ask(await site.user("learner"), 6000)).status, 201);
  });

  it("stop floods of guests and of sign-ups, and refill with time", async () => {
    const guests = await times(260, () => site.anonymous.request("POST", "/guests"));
    assert.ok(countOf(guests, 429) > 0);
    const account = { username: "pupil-1", password: "chalk and board" };
    const signUps = [];
    for (let i = 0; i < 260; i++)
      signUps.push(await site.anonymous.request("POST", "/users", account));
    assert.ok(countOf(signUps, 429) > 0);
    site.sql("update rate_limits set full_at = full_at - interval '1 minute'");
    assert.equal((await site.anonymous.request("POST", "/guests")).status, 201);
  });

  it("say how long the wait really is", async () => {
    site.sql("update rate_limits set full_at = now() + interval '15 minutes' - interval '50 s'");
    const refused = await signIn("pupil-1", "chalk and board");
    const wait = Number(refused.headers.get("retry-after"));
    assert.ok(wait > 0 && wait <= 40, refused.text);
    assertProblem(refused, 429, "rate_limited", new RegExp(`in ${wait} second`));
    site.sql(`update rate_limits set full_at = full_at - interval '${wait} s'`);
    assert.equal((await signIn("pupil-1", "chalk and board")).status, 201);
  });

  it("start afresh when a clock that ran two days fast is corrected", async () => {
    await times(10, () => signIn("pupil-3", "a wrong guess"));
    site.sql("update rate_limits set full_at = full_at + interval '2 days'");
    await times(20, () => site.guest());
    const replies = await times(11, () => signIn("pupil-3", "a wrong guess"));
    assert.deepEqual([countOf(replies, 401), countOf(replies, 429)], [10, 1]);
  });
});
