import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { assertProblem } from "../support/client.js";
import { exam, question } from "../support/samples.js";
import { useSite } from "../support/site.js";

describe("reports and notices", () => {
  const site = useSite({ env: { ASSAY_RATE_LIMITS: "on" } });
  const report = (learner, id = "one") =>
    learner.post(`/questions/${id}/reports`, { reason: "typo", comment: "<i>teh</i>" });
  const resolve = ({ id }, body) => site.admin.call("PATCH", `/admin/reports/${id}`, body);
  const ids = async (client, path) => (await client.list(path)).map((item) => item.id);
  before(async () => {
    await site.importBank({
      exams: [exam],
      questions: [question("one"), question("two"), question("secret")],
    });
    site.sql("update questions set status = 'draft' where slug = 'secret'");
  });

  it("reach the authors, and show each learner only their own", async () => {
    const [learner, author] = [await site.guest(), await site.user("author")];
    const [first, second] = [await report(learner), await report(learner, "two")];
    assert.deepEqual([first.state, first.comment, first.version], ["open", "<i>teh</i>", 1]);
    assert.deepEqual(await ids(learner, "/me/reports?limit=1"), [second.id, first.id]);
    assert.deepEqual(await ids(learner, "/me/reports?question=one"), [first.id]);
    assert.deepEqual(await ids(author, "/me/reports"), []);
    await resolve(first, { state: "declined" });
    assert.deepEqual(await ids(author, "/admin/reports?state=open"), [second.id]);
    assert.deepEqual(await ids(author, "/admin/reports"), [second.id, first.id]);
  });

  it("tell the learner and the audit log of an outcome, once", async () => {
    const learner = await site.guest();
    const sent = await report(learner);
    const fixed = await resolve(sent, { state: "fixed", response: "Thank you." });
    assert.ok(fixed.resolved_at);
    assert.deepEqual(await resolve(sent, { state: "fixed" }), fixed);
    assert.deepEqual(await learner.list("/me/reports"), [fixed]);
    const notices = await learner.list("/me/notices");
    assert.deepEqual(
      notices.map((n) => [n.kind, n.question, n.read]),
      [["report", "one", false]],
    );
    assert.match(notices[0].text, /fixed\. Thank you\.$/);
    assert.deepEqual([notices[0].stem, notices[0].stem_html], [sent.stem, sent.stem_html]);
    const records = (await site.admin.list("/admin/audit")).filter(
      (r) => r.details.report === sent.id,
    );
    assert.deepEqual(
      records.map((r) => [r.username, r.action, r.subject]),
      [["admin", "resolve_report", "one"]],
    );
    assert.equal((await resolve(sent, { state: "open" })).resolved_at, null);
  });

  it("keep one author's reply from another's that was written without seeing it", async () => {
    const learner = await site.guest();
    const sent = await report(learner);
    const seen = { base_state: "open", base_response: "" };
    const first = { ...seen, state: "fixed", response: "Done." };
    const fixed = await resolve(sent, first);
    assert.deepEqual(await resolve(sent, first), fixed);
    for (const stale of [{ state: "declined" }, { state: "fixed", response: "Mine." }]) {
      const body = { ...seen, ...stale };
      const reply = await site.admin.request("PATCH", `/admin/reports/${sent.id}`, body);
      assertProblem(reply, 409, "edit_conflict");
    }
    assert.deepEqual(await learner.list("/me/reports"), [fixed]);
  });

  it("mark as read only the caller's notices, up to the one that was seen", async () => {
    const [learner, other] = [await site.guest(), await site.guest()];
    for (const client of [other, learner, learner]) {
      await resolve(await report(client), { state: "fixed" });
    }
    const [newer, older] = await ids(learner, "/me/notices");
    await learner.post("/me/notices/read", { through: older });
    assert.deepEqual(await ids(learner, "/me/notices?unread=true"), [newer]);
    assert.equal((await ids(other, "/me/notices?unread=true")).length, 1);
  });

  it("keep an author's response back while its question is in an open mock", async () => {
    const learner = await site.guest();
    await resolve(await report(learner), { state: "declined", response: "The key is B." });
    const mock = await learner.post("/mocks", { exam: "sample" });
    for (const path of ["/me/reports", "/me/notices", "/me/export", "/me/export?format=csv"]) {
      assert.doesNotMatch(JSON.stringify(await learner.get(path)), /The key is B/, path);
    }
    await learner.post("/me/notices/read", { through: "1000000" });
    await learner.post(`/mocks/${mock.id}/submit`);
    assert.match((await learner.list("/me/notices?unread=true"))[0].text, /The key is B/);
    assert.equal((await learner.list("/me/reports"))[0].response, "The key is B.");
  });

  it("refuse bad input, and store none of it", async () => {
    const learner = await site.guest();
    const send = (id, body) => learner.request("POST", `/questions/${id}/reports`, body);
    for (const id of ["none", "secret"]) {
      assertProblem(await send(id, { reason: "typo" }), 404, "not_found");
    }
    for (const body of [{}, { reason: "dull" }, { reason: "other", comment: "x".repeat(5001) }]) {
      assertProblem(await send("one", body), 422, "invalid_field");
    }
    assert.deepEqual(await learner.list("/me/reports"), []);
    for (const id of ["999999", "x", "9".repeat(30)]) {
      const reply = await site.admin.request("PATCH", `/admin/reports/${id}`, { state: "fixed" });
      assertProblem(reply, 404, "not_found");
    }
    for (const through of ["x", "9".repeat(20), 1]) {
      assertProblem(
        await learner.request("POST", "/me/notices/read", { through }),
        422,
        "invalid_field",
      );
    }
  });

  it("stop one learner's flood, but not the next learner", async () => {
    const learner = await site.guest();
    for (let i = 0; i < 60; i++) await report(learner);
    const refused = await learner.request("POST", "/questions/one/reports", { reason: "typo" });
    assertProblem(refused, 429, "rate_limited", /60 reports/);
    await report(await site.guest());
  });
});
