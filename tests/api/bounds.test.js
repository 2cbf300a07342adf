// What one request may cost, and what one account may hold.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readlinkSync } from "node:fs";
import { connect } from "node:net";
import { before, describe, it } from "node:test";
import { behindLock, clientOf, idOf, isSignedIn, password, signUp } from "../support/accounts.js";
import { assertProblem } from "../support/client.js";
import { eventually } from "../support/programs.js";
import { exam } from "../support/samples.js";
import { useSite } from "../support/site.js";
import { submit } from "../support/sitting.js";
import { answerAll, filed, numbered, sit } from "../support/studying.js";

function waitingDownloads(site) {
  const folder = `/proc/${site.serverPid()}/fd`;
  const targetOf = (name) => {
    try {
      return readlinkSync(`${folder}/${name}`);
    } catch {
      return ""; // closed meanwhile
    }
  };
  return readdirSync(folder).filter((name) => targetOf(name).includes("assay-download"));
}

describe("a bank with a set of more questions than a mock may hold", () => {
  const site = useSite();
  const others =
    "from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()";
  const ids = numbered("f", 1003);

  before(async () => {
    await site.importBank({
      exams: [exam],
      questions: filed(ids, "sample/formats"),
      sets: [{ id: "all", title: "All", questions: ids }],
    });
    await site.admin.post("/admin/questions/f1/retire");
  });

  it("is known to the planner as soon as it is imported", () => {
    for (const table of ["questions", "question_topics", "question_set_members"]) {
      const known = `select reltuples, last_analyze is not null from pg_class
                     join pg_stat_user_tables on relid = oid where oid = '${table}'::regclass`;
      assert.equal(site.sql(known), "1003|t", table);
    }
  });

  it("is analysed again after an import that is a small part of it", async () => {
    const table = "oid = 'question_set_members'::regclass";
    site.sql(`update pg_class set reltuples = 1e6 where ${table}`);
    await site.importBank({ sets: [{ id: "half", title: "Half", questions: ids.slice(402) }] });
    assert.equal(site.sql(`select reltuples from pg_class where ${table}`), "1604");
  });

  it("gives a mock and a run its first 1,000, and says so", async () => {
    const learner = await site.guest();
    const first = ["f0", ...ids.slice(2, 1001)];
    const run = await learner.post("/runs", { set: "all" });
    assert.deepEqual(
      run.items.map((item) => item.question.id),
      first,
    );
    const key = { "Idempotency-Key": "long" };
    const mock = await learner.post("/mocks", { set: "all" }, key);
    assert.deepEqual(
      mock.questions.map(({ id }) => id),
      first,
    );
    assert.deepEqual(mock.notes, [
      "A mock holds at most 1000 questions, so this one has the set's first 1000.",
      "Left out as disputed or retired: 1 of the set's questions.",
    ]);
    // Each was begun twice, since it changed lanes.
    assert.equal((await learner.post("/mocks", { set: "all" }, key)).id, mock.id);
    assert.equal((await learner.list("/me/mocks")).length, 1);
    assert.equal((await learner.list("/me/runs")).length, 1);
  });

  it("serves reads, answers and usual mocks while many long mocks are stuck", async () => {
    const [hog, learner] = [await site.guest(), await site.guest()];
    const startLong = () => hog.request("POST", "/mocks", { exam: "sample", questions: 201 });
    let rest;
    const lock = `select from users where id = ${await idOf(hog)} for update`;
    const first = await behindLock(site, lock, [startLong], async () => {
      rest = Promise.all(Array.from({ length: 9 }, startLong));
      await answerAll(learner, ["f0"], "right");
      await learner.post("/mocks", { exam: "sample", questions: 5 });
      assert.equal(site.sql("select count(*) from pg_locks where not granted"), "1");
    });
    for (const reply of [...first, ...(await rest)]) assert.equal(reply.body.length, 201);
  });

  describe("an account at a limit", () => {
    const assertFull = (reply, limit) => assertProblem(reply, 409, "account_full", limit);
    const rows = (count) => `from generate_series(1, ${count}) as n`;
    /** Skips the checks of foreign keys, which would take most of the time. */
    const fill = (statement) => site.sql(`set session_replication_role = replica; ${statement}`);
    const newLearner = async () => {
      const learner = await site.guest();
      return [learner, await idOf(learner)];
    };

    it("has its answers counted through a mock and a merge, and takes no more", async () => {
      const id = await idOf(await signUp(site, "keen"));
      const [guest] = await newLearner();
      await answerAll(guest, ["f0"], "right");
      await sit(guest, { set: "all", questions: 3 }, ["right", "wrong"]);
      const learner = clientOf(site, await guest.post("/sessions", { username: "keen", password }));
      assert.equal(site.sql(`select count from answer_counts where user_id = ${id}`), "3");
      site.sql(`update answer_counts set count = 499999 where user_id = ${id}`);
      await answerAll(learner, ["f0"], "right");
      const { version, options } = await learner.get("/questions/f0");
      const answer = { version, options: [options[0].id] };
      assertFull(await learner.request("POST", "/questions/f0/answers", answer), /500,000 answers/);
      assert.equal((await learner.list("/me/answers")).length, 4);
      await (await site.guest()).post("/questions/f0/answers", answer);
    });

    it("starts no further mock until one is discarded", async () => {
      const [learner, id] = await newLearner();
      const start = () => learner.request("POST", "/mocks", { set: "all", questions: 1 });
      const mocks = (count, finishedAt, score) =>
        site.sql(`insert into mocks (user_id, title, pass_percent, scoring, domains, notes, finished_at, score)
                  select ${id}, '', 70, 'partial', '[]', '[]', ${finishedAt}, ${score} ${rows(count)}`);
      mocks(99, null, null);
      const last = (await start()).body;
      assertFull(await start(), /100 open mocks\. Submit or discard one/);
      await learner.call("DELETE", `/mocks/${last.id}`);
      const { body } = await start();
      await submit(learner, body);
      const setLength = (length) =>
        site.sql(`update mock_items set position = ${length} where mock_id = '${body.id}'`);
      setLength(200000);
      assertFull(await start(), /200,000 questions in its mocks/);
      setLength(1);
      mocks(9900, "now()", 0);
      assertFull(await start(), /10,000 mocks/);
    });

    it("starts no further run, planned or not", async () => {
      const [learner, id] = await newLearner();
      fill(
        `insert into runs (user_id, filter, finished_at) select ${id}, '{}', now() ${rows(49999)}`,
      );
      await learner.post("/runs", { length: 1 });
      assertFull(await learner.request("POST", "/runs", {}), /50,000 runs/);
      assertFull(await learner.request("POST", "/me/plans/sample/runs"), /50,000 runs/);
    });

    it("may shorten a note and set a bookmark, but write no more", async () => {
      const [learner, id] = await newLearner();
      site.sql(`insert into saved_questions (user_id, question_id, note)
                select ${id}, id, repeat('x', 20000) from questions where slug <> 'f0'`);
      const save = (question, body) => learner.request("PATCH", `/me/questions/${question}`, body);
      assertFull(await save("f0", { note: "more" }), /20 MB of notes/);
      assert.equal((await save("f0", { bookmarked: true })).status, 200);
      for (const question of ["f2", "f3", "f4"]) {
        assert.equal((await save(question, { note: "short" })).status, 200);
      }
      assert.equal((await save("f0", { note: "more" })).status, 200);
    });

    it("files no further report", async () => {
      const [learner, id] = await newLearner();
      fill(
        `insert into reports (user_id, question_id, version, reason) select ${id}, 1, 1, 'typo' ${rows(4999)}`,
      );
      const report = () => learner.request("POST", "/questions/f0/reports", { reason: "typo" });
      assert.equal((await report()).status, 201);
      assertFull(await report(), /5,000 reports/);
    });

    it("loses its stalest sign-in and its oldest stored replies, and is refused nothing", async () => {
      const stale = await signUp(site, "busy");
      const id = await idOf(stale);
      site.sql(`insert into tokens (hash, user_id, kind, lifetime, expires_at)
                select sha256(n::text::bytea), ${id}, 'session', '1 day', now() + '1 day' ${rows(999)};
                insert into idempotency_keys (user_id, key, request_hash, status, body, created_at)
                select ${id}, n, '', 200, body, now() - n * interval '1 minute' ${rows(5)}, repeat(repeat('x', 45000), 1000) as body`);
      const session = await site.anonymous.post("/sessions", { username: "busy", password });
      assert.equal(await isSignedIn(stale), false);
      assert.equal(site.sql(`select count(*) from tokens where user_id = ${id}`), "1000");
      await clientOf(site, session).post("/runs", { length: 1 }, { "Idempotency-Key": "new" });
      const keys = `select string_agg(key, ' ' order by key) from idempotency_keys where user_id = ${id}`;
      await eventually("the oldest to go", () => site.sql(keys) === "1 2 3 4 new");
    });
  });

  describe("a large export", () => {
    let learner;

    before(async () => {
      learner = await site.guest();
      await learner.post("/mocks", { set: "all" });
      await learner.call("PATCH", "/me/questions/f0", { note: 'é "a"\nb' });
    });

    it("is whole, and states its length", async () => {
      const { body, text, headers } = await learner.request("GET", "/me/export");
      assert.ok(text.length > 256 * 1024, "it fits in memory");
      assert.equal(Number(headers.get("content-length")), Buffer.byteLength(text));
      assert.equal(text, JSON.stringify(body, null, 2));
      assert.equal(body.mock_items.length, 1000);
      assert.equal(body.saved_questions[0].note, 'é "a"\nb');
      const bank = await site.admin.get("/admin/export");
      assert.deepEqual(Object.keys(bank), ["exams", "sets", "questions"]);
      assert.deepEqual(
        bank.questions.map(({ id }) => id),
        ids,
      );
    });

    it("is an error, and no short file, if the database fails midway", async () => {
      const cancel = `select pg_cancel_backend(pid) ${others} and wait_event_type = 'Lock'`;
      const download = () => learner.request("GET", "/me/export");
      const [reply] = await behindLock(site, "lock table notices", [download], () =>
        site.sql(cancel),
      );
      assertProblem(reply, 503, "database_unavailable");
    });

    it("does not wait for an import", async () => {
      const held = () => site.admin.request("POST", "/admin/questions/f1002/retire");
      const lock = "select from questions where slug = 'f1002' for update";
      await behindLock(site, lock, [held], () => learner.get("/me/export?format=csv"));
    });

    it("waits in a file for a reader that stalls, as a large image does, until it goes", async () => {
      const hoarder = await site.guest();
      site.sql(`insert into saved_questions (user_id, question_id, note)
                select ${await idOf(hoarder)}, id, repeat('x', 15000) from questions`);
      const picture = `<svg xmlns="http://www.w3.org/2000/svg">${" ".repeat(9e6)}</svg>`;
      const image = `/api/v1/images/${(await site.admin.post("/admin/images", picture)).id}`;
      const sockets = [];
      for (const path of ["/api/v1/me/export", image]) {
        const socket = connect(site.port, "127.0.0.1");
        socket.write(
          `GET ${path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${hoarder.token}\r\n\r\n`,
        );
        await once(socket, "readable");
        sockets.push(socket);
      }
      const exporting = `select count(*) ${others} and query like '%audit_log%' and xact_start is not null`;
      assert.equal(site.sql(exporting), "0");
      assert.equal(waitingDownloads(site).length, 2);
      await learner.get("/me/export");
      const reply = await fetch(site.url + image);
      assert.equal(reply.headers.get("content-type"), "image/svg+xml");
      assert.match(reply.headers.get("content-security-policy"), /sandbox/);
      assert.ok((await reply.text()) === picture);
      for (const socket of sockets) socket.destroy();
      await eventually("the files to be closed", () => waitingDownloads(site).length === 0);
    });
  });
});
