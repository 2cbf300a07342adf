// Learners who answer, sit mocks and ask for lab jobs, and who keep a ledger of what they were told.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, NoReply } from "../support/client.js";
import { exam, question } from "../support/samples.js";
import { optionIds } from "../support/sitting.js";
import { PATIENCE_S, until } from "./rig/service.js";

const QUESTIONS = 60;
const TEXTS = ["right", "right", "wrong", "other"];
const FIRST_SEQUENCE = 4242424200000;

/** Text by which a proxy knows each kind of write, in HTTP and in PostgreSQL's protocol alike. */
export const MARKERS = {
  answer: "key-answer",
  start: "key-start",
  save: "42424242",
  submit: "key-submit",
  job: "key-job",
  claim: "runner-",
  result: "provenance",
};

/** Sends each request to any server, and again under the same key until it gets a real reply. */
class Caller {
  constructor(load, dice, token) {
    Object.assign(this, { load, dice, token });
  }

  /** Gives the reply, which is a success or has the code `mayRefuse`. */
  async send(method, path, { body, key, mayRefuse } = {}) {
    const { rig, counts } = this.load;
    const headers = key ? { "Idempotency-Key": key } : {};
    const deadline = Date.now() + PATIENCE_S * 1000;
    for (let wasRetried = false; !this.load.isAbandoned; wasRetried = true) {
      const client = new Client(this.dice.pick(rig.servers).url, this.token);
      const reply = await unlessCut(client.request(method, path, body, headers));
      if (reply && !this.load.passingStatuses.includes(reply.status)) {
        const isExpected = reply.status < 300 || reply.body.code === mayRefuse;
        assert.ok(isExpected, `${method} ${path}: ${reply.text}`);
        counts.replayed += reply.headers.has("idempotent-replayed");
        return { ...reply, wasRetried };
      }
      assert.ok(Date.now() < deadline, `${method} ${path} never got through: ${reply?.text}`);
      counts.retried++;
      await sleep(30);
    }
    throw new Error("the load was abandoned");
  }

  async get(path) {
    return (await this.send("GET", path)).body;
  }

  post(path, marker, body = {}, mayRefuse = undefined) {
    return this.send("POST", path, { body, key: `${marker}-${this.load.nextSerial()}`, mayRefuse });
  }
}

/** Undefined if the connection failed. */
export const unlessCut = (request) =>
  request.catch((error) => {
    if (!(error instanceof NoReply)) throw error;
  });

/** Each answer's `time_ms` is unique, so that a second copy of it can be recognised. */
async function answerQuestion(learner, { load, dice }) {
  const shown = await learner.get(`/questions/q${dice.below(QUESTIONS)}`);
  const serial = load.nextSerial();
  const options = optionIds(shown, [dice.pick(TEXTS)]);
  const body = { version: shown.version, options, time_ms: serial };
  const path = `/questions/${shown.id}/answers`;
  const reply = await learner.post(path, MARKERS.answer, body, "in_open_mock");
  if (reply.status !== 201) return;
  const { id } = reply.body;
  load.ledger.answers.push({ id, user: learner.id, question: shown.id, options, serial });
}

/** An item's `choices` are those that may stand: the last acknowledged, and any in doubt since. */
async function sitMock(learner, { load, dice }) {
  const isTimed = dice.oneIn(2);
  const rules = { exam: exam.id, ...(isTimed ? { time_limit_s: 1 } : { untimed: true }) };
  const { id, questions } = (await learner.post("/mocks", MARKERS.start, rules)).body;
  const items = questions.map((shown) => ({
    question: shown.id,
    key: optionIds(shown, ["right"]),
    choices: [[]],
  }));
  const mock = { id, user: learner.id, items, scores: [] };
  load.ledger.mocks.push(mock);
  for (let saves = 2 + dice.below(5); saves > 0; saves--) {
    await dice.pause(isTimed ? 500 : 40);
    const index = dice.below(items.length);
    const options = optionIds(questions[index], [dice.pick(TEXTS)]);
    const reply = await learner.send("PUT", `/mocks/${id}/answers/${index + 1}`, {
      body: { options, sequence: FIRST_SEQUENCE + load.nextSerial() },
      mayRefuse: "mock_over",
    });
    if (reply.status === 200) items[index].choices = [options];
    else if (reply.wasRetried) items[index].choices.push(options);
  }
  if (isTimed && dice.oneIn(2)) return; // for the servers to grade when its time is up
  const submit = () => learner.post(`/mocks/${id}/submit`, MARKERS.submit);
  const replies = await Promise.all([submit(), submit()]); // as from two tabs
  mock.scores.push(...replies.map((reply) => reply.body.score));
}

/** Seeds recur, so that learners sometimes join one job. */
async function runLab(learner, { load, dice }) {
  const seeds = [load.ledger.jobs.length + dice.below(2)];
  const spec = { lab: "precision", params: { size: 16 }, seeds };
  let job = (await learner.post("/lab-jobs", MARKERS.job, spec)).body;
  const entry = { id: job.id, user: learner.id, seeds, wasCancelled: dice.oneIn(10) };
  load.ledger.jobs.push(entry);
  if (entry.wasCancelled) {
    await dice.pause(800);
    await learner.post(`/lab-jobs/${job.id}/cancel`, MARKERS.job);
    return;
  }
  while (!job.finished_at && load.isRunning) {
    job = await learner.get(`/lab-jobs/${job.id}?revision=${job.revision}&wait_s=1`);
  }
  if (job.finished_at) entry.seen = { state: job.state, result: job.result };
}

const study = (learner, turn) => (turn.dice.oneIn(10) ? sitMock : answerQuestion)(learner, turn);

export class Load {
  ledger = { answers: [], mocks: [], jobs: [] };
  counts = { retried: 0, replayed: 0 };
  /** Any other 5xx fails the test. */
  passingStatuses = [503];
  isRunning = true;
  isAbandoned = false;
  #serial = 0;
  #learners = [];

  constructor(rig) {
    this.rig = rig;
    this.admin = new Caller(this, rig.dice.for("admin"), rig.adminToken);
    rig.defer(() => {
      this.isRunning = false;
      this.isAbandoned = true;
    });
  }

  nextSerial() {
    return ++this.#serial;
  }

  async start() {
    const questions = Array.from({ length: QUESTIONS }, (_, n) =>
      question(`q${n}`, { topics: [`${exam.id}/${exam.domains[n % 2].id}`] }),
    );
    await this.admin.post("/admin/imports", "key-bank", { exams: [exam], questions });
    // The first two learners have a second tab, so that their own writes meet.
    const habits = [answerQuestion, answerQuestion, study, sitMock, study, sitMock, runLab, runLab];
    for (const [index, habit] of habits.entries()) {
      const dice = this.rig.dice.for(`learner-${index}`);
      const { token, user } = (await new Caller(this, dice).send("POST", "/guests")).body;
      const learner = Object.assign(new Caller(this, dice.for("servers"), token), { id: user.id });
      this.#learners.push(this.#repeat(habit, learner, dice));
      if (index < 2) {
        const second = index === 0 ? answerQuestion : runLab;
        this.#learners.push(this.#repeat(second, learner, dice.for("second tab")));
      }
    }
    return this;
  }

  async #repeat(habit, learner, dice) {
    try {
      while (this.isRunning) {
        await habit(learner, { load: this, dice });
        await dice.pause(30);
      }
    } catch (error) {
      if (!this.isAbandoned) throw error;
    }
  }

  /** Waits until answers are flowing, and then for a random moment. */
  async flowing(dice) {
    const wanted = this.ledger.answers.length + 5;
    await until("answers to flow", () => this.ledger.answers.length >= wanted);
    await dice.pause(300);
  }

  /** Lets every request get through, and every mock and job that can end do so. */
  async finish() {
    this.isRunning = false;
    await Promise.all(this.#learners);
    const unfinished = `select 1 from mocks where finished_at is null and deadline is not null
                        union select 1 from lab_jobs where finished_at is null`;
    const deadline = Date.now() + PATIENCE_S * 1000;
    while (Date.now() < deadline && (await this.rig.postgres.sql(unfinished))) await sleep(250);
  }
}
