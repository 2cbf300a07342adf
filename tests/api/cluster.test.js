// Two servers and three runners on one database.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { behindLock, isSignedIn, password } from "../support/accounts.js";
import { assertProblem, Client, NoReply } from "../support/client.js";
import { eventually, fastLab, freePort, root, start } from "../support/programs.js";
import { exam, PretendRunner, question } from "../support/samples.js";
import { hasLogged } from "../support/servers.js";
import { Site } from "../support/site.js";
import { optionIds, save, submit } from "../support/sitting.js";

const HANGS = 902; // the seed on which misbehaving-lab never ends
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const statusesOf = (replies) => replies.map(({ status }) => status).sort();

describe("two servers and three runners on one database", () => {
  const env = { ASSAY_RATE_LIMITS: "on" };
  const site = new Site({ env }); // its database, and the first server
  const runners = new Map();
  let second;
  let secondPort;

  /** The same caller at each server. Turn `i` goes to one or the other. */
  const at = (i, { token } = {}) =>
    new Client(i % 2 ? `http://127.0.0.1:${secondPort}` : site.url, token);
  const beginMock = (learner) => learner.post("/mocks", { set: "all", exam: "sample" });
  const askForJob = (i, seed) =>
    at(i, site.admin).post("/lab-jobs", {
      lab: "loss-scaling",
      params: { steps: 10 },
      seeds: [seed],
    });
  const until = ({ id }, condition) =>
    eventually(`job ${id} to meet ${condition}`, async () => {
      const job = await site.anonymous.get(`/lab-jobs/${id}`);
      return condition(job) && job;
    });
  const finished = (job) => until(job, ({ finished_at }) => finished_at);
  const secondIsAway = () =>
    at(1)
      .get("//healthz")
      .then(
        () => false,
        () => true,
      );

  async function startSecond() {
    secondPort ??= await freePort();
    second = start("assay-server", ["--port", `${secondPort}`], {
      env: { ...env, ASSAY_DATABASE_URL: site.databaseUrl },
    });
    await hasLogged(second, '"ready"');
  }

  function startRunner(name, i, more = {}) {
    const flags = ["--runner-name", name, "--url", at(i).url, "--backend", "cpu"];
    const runner = start("assay-runner", flags, {
      env: { ASSAY_TOKEN: site.runner.token, ASSAY_LAB_PROGRAM: fastLab, ...more },
    });
    runners.set(name, runner);
    return eventually(name, () => site.sql(`select 1 from runners where name = '${name}'`));
  }

  async function pauseAllBut(...names) {
    for (const name of runners.keys()) {
      const action = names.includes(name) ? "resume" : "pause";
      assert.equal((await site.assay(["runners", action, name])).code, 0);
    }
  }

  before(async () => {
    await site.start();
    await startSecond();
    await site.importBank({
      exams: [exam],
      sets: [{ id: "all", title: "All", questions: ["one", "two", "three", "four"] }],
      questions: ["one", "two", "three", "four"].map((id) => question(id)),
    });
  });

  after(async () => {
    try {
      await Promise.all([...runners.values(), second].map((program) => program?.stop()));
    } finally {
      await site.destroy();
    }
  });

  it("honour each other's sign-ins, and sign-outs at once", async () => {
    await at(0).post("/users", { username: "roaming", password });
    for (const i of [0, 1]) {
      const session = await at(i).post("/sessions", { username: "roaming", password });
      assert.ok((await isSignedIn(at(i, session))) && (await isSignedIn(at(i + 1, session))));
      await at(i + 1, session).call("DELETE", "/sessions/current");
      assert.equal(await isSignedIn(at(i, session)), false);
    }
  });

  it("share one allowance of wrong passwords", async () => {
    await at(0).post("/users", { username: "guessed", password });
    const signIn = (i, guess) =>
      at(i).request("POST", "/sessions", { username: "guessed", password: guess });
    const replies = await times(14, (i) => signIn(i, "a wrong guess"));
    assert.deepEqual(statusesOf(replies), [...Array(10).fill(401), ...Array(4).fill(429)]);
    for (const i of [0, 1]) assertProblem(await signIn(i, password), 429, "rate_limited");
  });

  it("take turns with one mock, and grade it once", async () => {
    const learner = await site.guest();
    const mock = await beginMock(at(1, learner));
    for (const i of [1, 2, 3]) {
      assert.equal((await save(at(i, learner), mock, i, ["right"])).status, 200);
    }
    const [first, other] = await times(2, (i) => submit(at(i, learner), mock));
    assert.deepEqual(other, first);
    assert.equal(first.score, 0.75);
    for (const i of [0, 1]) {
      assert.equal((await save(at(i, learner), mock, 4, ["right"])).status, 409);
      assert.equal((await at(i, learner).list("/me/answers")).length, 3);
    }
  });

  it("show each other's edits at once, and give one of two authors a conflict", async () => {
    const put = (i, base_version, stem) =>
      at(i, site.admin).request("PUT", "/admin/questions/edited", {
        base_version,
        source: question("edited", { stem }),
      });
    const page = async () => (await fetch(`${at(1).url}/q/edited`)).text();
    await put(0, 0, "First");
    const old = await at(1).get("/questions/edited");
    assert.match(await page(), /First/);

    const lock = "lock table question_versions in exclusive mode";
    const edits = [() => put(0, 1, "Second"), () => put(1, 1, "Too late")];
    const [kept, refused] = await behindLock(site, lock, edits);
    assert.equal(kept.status, 200);
    assertProblem(refused, 409, "edit_conflict");

    assert.equal((await at(1).get("/questions/edited")).stem, "Second");
    assert.match(await page(), /Second/);
    const answer = { version: old.version, options: optionIds(old, ["right"]) };
    const stale = await at(1, site.admin).request("POST", "/questions/edited/answers", answer);
    assertProblem(stale, 409, "stale_version");
  });

  it("never give a question that they have just read to one who may no longer have it", async () => {
    const reader = await site.user("learner");
    const { username } = (await reader.get("/sessions/current")).user;
    const read = (caller) => times(2, (i) => at(i, caller).request("GET", "/questions/changing"));
    const put = (base_version, stem) =>
      site.admin.call("PUT", "/admin/questions/changing", {
        base_version,
        source: question("changing", { stem }),
      });
    async function assertShown(field, value, caller = reader) {
      for (const turn of ["first", "second"]) {
        const values = (await read(caller)).map(({ body }) => body[field]);
        assert.deepEqual(values, [value, value], `the ${turn} read`);
      }
    }
    await put(0, "First");
    await assertShown("stem", "First");
    await put(1, "Second");
    await assertShown("stem", "Second");
    site.sql("update questions set disputed = true where slug = 'changing'");
    await assertShown("disputed", true);

    site.sql("update privacy set is_private = true");
    await assertShown("code", "private_bank", site.anonymous);
    site.sql("update privacy set is_private = false");
    await assertShown("stem", "Second", site.anonymous);

    for (const suspended of [true, false]) {
      await site.admin.call("PATCH", `/admin/users/${username}`, { suspended });
      await assertShown("code", suspended ? "invalid_token" : undefined);
    }
    await reader.call("DELETE", "/sessions/current");
    await assertShown("code", "invalid_token");

    await site.admin.post("/admin/questions/changing/retire", {});
    await assertShown("code", "not_found", site.admin);
  });

  it("wake a claim that waits at the other one", async () => {
    let seed = 100;
    for (const i of [0, 1]) {
      // A claim this short ends before its server would look again unasked, so only a notification
      // brings it a job. On a slow machine it may end before the job is there.
      await eventually("a claim to be woken", async () => {
        const name = `sleeper-${++seed}`;
        const there = { anonymous: at(i), runner: at(i, site.runner) };
        const claim = new PretendRunner(there, { name }).claim({ wait_s: 1 });
        await eventually(name, async () =>
          (await site.admin.list("/admin/runners")).some((runner) => runner.name === name),
        );
        const job = await askForJob(i + 1, seed);
        const woken = (await claim)?.job === job.id;
        await site.admin.post(`/lab-jobs/${job.id}/cancel`);
        return woken;
      });
    }
  });

  it("hand each job to one runner, whichever server was asked", async () => {
    await startRunner("left", 0);
    await startRunner("right", 1);
    await startRunner("sticky", 1, {
      ASSAY_LAB_PROGRAM: join(root, "tests/data/runner/misbehaving-lab"),
      REAL_LAB: fastLab,
    });
    const asked = await times(12, (i) => askForJob(i, 200 + Math.floor(i / 2)));
    assert.equal(new Set(asked.map(({ id }) => id)).size, 6, "equal jobs are one");
    for (const job of asked) {
      const { state, attempts } = await finished(job);
      assert.deepEqual([state, attempts], ["succeeded", 1]);
    }
  });

  it("finish the requests that a server has when it gets SIGTERM", async () => {
    const learner = await site.guest();
    const mock = await beginMock(learner);
    const replies = await behindLock(site, `select from mocks where id = '${mock.id}' for update`, [
      () => save(at(1, learner), mock, 1, ["right"]),
      async () => {
        second.signal("SIGTERM");
        await eventually("it to take no more", secondIsAway);
        return save(at(0, learner), mock, 2, ["right"]);
      },
    ]);
    assert.deepEqual(statusesOf(replies), [200, 200]);
    assert.equal((await second.finish()).code, 0);
    assert.equal((await submit(learner, mock)).score, 0.5);
    await startSecond();
  });

  it("lose no answer and no job when a server is stopped under load", async () => {
    const { version, ...shown } = await site.anonymous.get("/questions/one");
    const body = { version, options: optionIds(shown, ["right"]) };
    const history = async (learner) => (await learner.list("/me/answers")).map(({ id }) => id);
    const learners = await times(12, async () => ({ client: await site.guest(), acked: [] }));

    /** Answers at the second server until it is gone, and then at the first. */
    async function keepAnswering({ client, acked }) {
      const answer = async (i, key) => {
        const headers = { "Idempotency-Key": key };
        acked.unshift((await at(i, client).post("/questions/one/answers", body, headers)).id);
      };
      let key;
      await assert.rejects(async () => {
        for (;;) {
          key = randomUUID();
          await answer(1, key);
        }
      }, NoReply);
      assert.deepEqual(await history(client), acked, "it replied to all that it took");
      await answer(0, key);
      assert.deepEqual(await history(client), acked);
    }

    await pauseAllBut("right", "sticky"); // those of the second server
    const load = Promise.all(learners.map(keepAnswering));
    const underWay = () => learners.every(({ acked }) => acked.length >= 5);
    await Promise.race([load, eventually("the load", underWay)]);
    const jobs = await times(4, (i) => askForJob(1, 300 + i));
    await until(jobs[0], ({ attempts }) => attempts > 0);
    assert.equal((await second.stop()).code, 0);
    await load;

    await startSecond();
    for (const job of jobs) assert.equal((await finished(job)).state, "succeeded");
  });

  it("pass the job of a runner that gets SIGTERM to one at the other server", async () => {
    await pauseAllBut("sticky");
    const job = await until(await askForJob(0, HANGS), ({ note }) => note === "stuck");
    assert.equal((await runners.get("sticky").stop()).code, 0);
    assert.equal((await site.anonymous.get(`/lab-jobs/${job.id}`)).state, "queued");
    await pauseAllBut("left");
    assert.equal((await finished(job)).state, "succeeded");
    const attempts = await site.admin.list(`/admin/lab-jobs/${job.id}/attempts`);
    assert.deepEqual(attempts.map(({ runner, outcome }) => `${runner}: ${outcome}`).sort(), [
      "left: succeeded",
      "sticky: shutdown",
    ]);
  });
});
