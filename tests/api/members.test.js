// What an admin does to another's account, and what is left of one that is deleted.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { behindLock, idOf, isSignedIn, password, signUp } from "../support/accounts.js";
import { assertProblem, Client } from "../support/client.js";
import { secretIn } from "../support/examples.js";
import { readDatabase } from "../support/populate.js";
import { PSQL } from "../support/postgres.js";
import { root, run } from "../support/programs.js";
import { question } from "../support/samples.js";
import { Site, useSite } from "../support/site.js";

describe("members", () => {
  const site = useSite();
  const patch = (name, body, admin = site.admin) =>
    admin.request("PATCH", `/admin/users/${name}`, body);
  const signIn = (username, guess = password) =>
    site.anonymous.request("POST", "/sessions", { username, password: guess });
  const lastRecord = async () => (await site.admin.get("/admin/audit?limit=1")).items[0];
  const nameOf = async (client) => (await client.get("/sessions/current")).user.username;
  const write = (author, id, more) =>
    author.call("PUT", `/admin/questions/${id}`, {
      base_version: 0,
      source: question(id),
      ...more,
    });

  async function tokenFor(username, role) {
    await site.admin.call("PUT", `/admin/users/${username}`, { role });
    return new Client(site.url, (await site.admin.post("/admin/tokens", { username })).token);
  }

  before(() => site.importBank({ questions: [question("credited", { author: "Somebody" })] }));

  it("are shut out at once by a suspension, told why, and lose nothing", async () => {
    const session = await signUp(site, "rowdy");
    const program = await tokenFor("rowdy", "learner");
    const link = secretIn((await site.admin.post("/admin/users/rowdy/reset-links")).path);
    await session.answer("credited", "right");

    assert.equal((await site.assay(["users", "suspend", "rowdy", "--reason", "Fees."])).code, 0);
    assert.deepEqual([await isSignedIn(session), await isSignedIn(program)], [false, false]);
    assertProblem(await signIn("rowdy"), 403, "account_suspended", /Fees\./);
    assertProblem(await signIn("rowdy", "a guess"), 401, "wrong_credentials");
    const reset = await site.anonymous.request("POST", "/password-resets", { link, password });
    assertProblem(reset, 401, "invalid_link");
    const { action, subject, username } = await lastRecord();
    assert.deepEqual([action, subject, username], ["suspend", "rowdy", "admin"]);

    assert.equal((await patch("rowdy", { role: "author" })).body.suspended, true);
    assert.equal((await site.assay(["users", "reinstate", "rowdy"])).code, 0);
    assert.equal((await lastRecord()).action, "reinstate");
    assert.equal((await signIn("rowdy")).status, 201);
    assert.equal(await isSignedIn(session), false);
    assert.equal((await program.list("/me/answers")).length, 1);
  });

  it("are removed by an admin, with a record that does not name them", async () => {
    const member = await signUp(site, "unwanted");
    await patch("unwanted", { suspended: true });
    await patch("unwanted", { suspended: false });
    assert.equal((await site.assay(["users", "remove", "unwanted"])).code, 0);
    assert.equal(await isSignedIn(member), false);
    assertProblem(await signIn("unwanted"), 401, "wrong_credentials");
    assert.equal((await lastRecord()).action, "remove_account");
    assert.doesNotMatch(JSON.stringify(await site.admin.list("/admin/audit")), /unwanted/);
    assert.match((await site.assay(["users", "remove", "unwanted"])).stderr, /no user/);
  });

  it("are not brought back, mistaken for a namesake or changed back by a stale row", async () => {
    const row = `ada?user_id=${await idOf(await signUp(site, "ada"))}`;
    await patch(row, { role: "author", base_role: "learner" });
    assert.equal((await patch(row, { role: "author", base_role: "learner" })).status, 200);
    const stale = await patch(row, { role: "learner", base_role: "learner" });
    assertProblem(stale, 409, "edit_conflict", /author/);

    await site.admin.call("DELETE", `/admin/users/${row}`);
    assertProblem(await patch("ada", { role: "admin" }), 404, "not_found");
    const namesake = await signUp(site, "ada");
    for (const reply of [
      await patch(row, { role: "admin" }),
      await site.admin.request("DELETE", `/admin/users/${row}`),
      await site.admin.request("POST", `/admin/users/${row.replace("?", "/reset-links?")}`),
    ]) {
      assertProblem(reply, 404, "not_found", /deleted/);
    }
    assert.equal((await namesake.get("/sessions/current")).user.role, "learner");
  });

  it("always include an admin who can sign in", async () => {
    for (const reply of [
      await patch("admin", { suspended: true }),
      await patch("admin", { role: "author" }),
      await site.admin.request("DELETE", "/admin/users/admin"),
    ]) {
      assertProblem(reply, 403, "forbidden", /no admin/);
    }
    const rivals = [await site.user("admin"), await site.user("admin")];
    const names = await Promise.all(rivals.map(nameOf));
    const replies = await behindLock(
      site,
      "select from users where role = 'admin' for update",
      [0, 1].map((i) => () => patch(names[1 - i], { suspended: true }, rivals[i])),
    );
    assert.equal(replies.filter(({ status }) => status === 200).length, 1);
    for (const name of names) await patch(name, { suspended: true });
    const leaving = await site.admin.request("POST", "/me/deletion", {});
    assertProblem(leaving, 403, "forbidden", /only admin/);
  });

  it("may demote or suspend the account that `assay up` signs in as, and it still starts", async () => {
    const own = new Site();
    await own.start();
    try {
      const boss = await own.user("admin");
      await boss.call("PATCH", "/admin/users/admin", { role: "author" });
      await own.restart();
      assert.equal(await nameOf(own.admin), "admin-2");
      await boss.call("PATCH", "/admin/users/admin-2", { suspended: true });
      await own.restart();
      assert.equal(await nameOf(own.admin), "admin-3");
      const named = await run("assay-server", [
        "token",
        "--user",
        "admin-2",
        "--data-dir",
        own.dataDir,
      ]);
      assert.deepEqual([named.code, named.stdout], [1, ""]);
      assert.match(named.stderr, /'admin-2' is suspended/);
    } finally {
      await own.destroy();
    }
  });

  it("leave their name in no table when they go, and their questions whole", async () => {
    const name = "grace.h+1";
    const [author, learner] = [await tokenFor(name, "author"), await site.guest()];
    await write(author, "signed");
    await author.post("/admin/questions/signed/review", { version: 1 });
    await author.post("/admin/questions/credited/review", { version: 1 });
    const key = (id) => ({ "Idempotency-Key": id });
    await site.admin.post("/admin/questions/signed/publish", {}, key("publish"));
    await site.admin.request("POST", "/admin/questions/signed/review", { version: 1 }, key("late"));
    const { version, options } = await learner.get("/questions/signed");
    const answer = () =>
      learner.post("/questions/signed/answers", { version, options: [options[0].id] }, key("a"));
    const first = await answer();
    assert.deepEqual([first.author, first.reviewed_by], [name, name]);

    await author.post("/me/deletion");
    assert.doesNotMatch(JSON.stringify(readDatabase(site.databaseUrl).tables), /grace\.h/);
    assert.deepEqual(await answer(), { ...first, author: null, reviewed_by: null });
    assert.equal((await learner.answer("credited", "right")).author, "Somebody");
    await site.admin.post("/admin/imports", await site.admin.get("/admin/export"));
    assert.equal((await learner.get("/questions/signed")).version, version);
    assert.throws(() => site.sql("update question_versions set source = '{}'"), /never change/);
  });

  it("cannot take a credit away by signing up under its name and leaving", async () => {
    await (await signUp(site, "Somebody")).post("/me/deletion", { password });
    assert.equal((await site.admin.answer("credited", "right")).author, "Somebody");
  });

  it("who were deleted before an upgrade lose the editor's signatures, and no file's", async () => {
    site.sql("create database earlier");
    const url = site.databaseUrl.replace("/assay?", "/earlier?");
    const env = { ASSAY_DATABASE_URL: url };
    const kept = join(root, "tests/data/schemas/0008");
    assert.equal((await run("assay-server", ["restore", `${kept}/site.dump`], { env })).code, 0);
    const psql = (sql) => execFileSync(PSQL, ["-XAtq", "-c", sql, url], { encoding: "utf8" });
    const sign = (slug, name, inEditor) => `
      update questions set has_unseen_edit = ${inEditor} where slug = '${slug}';
      update question_versions set created_by = null,
        source = regexp_replace(source::text, '}$', ',"author":"${name}"}')::json,
        analysis = replace(analysis::text, '"author":null', '"author":"${name}"')::json
      where source->>'id' = '${slug}';`;
    psql(`set session_replication_role = replica;
      ${sign("first", "gone", true)} ${sign("third", "gone", false)}
      ${sign("second", "Filed", false)} ${sign("aside", "learner", true)}`);
    assert.equal((await run("assay-server", ["token"], { env })).code, 0);
    assert.equal(
      psql(`select source->>'author', analysis->>'author' from question_versions
            where concat(source->>'author', analysis->>'author') <> '' order by question_id`),
      "Filed|Filed\nlearner|learner\n",
    );
  });
});
