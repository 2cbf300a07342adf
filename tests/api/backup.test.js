import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { clientOf, password } from "../support/accounts.js";
import { populate, readDatabase } from "../support/populate.js";
import { PSQL } from "../support/postgres.js";
import { makeTempDir, run } from "../support/programs.js";
import { hasLogged, startServer } from "../support/servers.js";
import { Site, useSite } from "../support/site.js";

describe("backup and restore", () => {
  const site = useSite();
  const folder = makeTempDir();
  const file = join(folder, "site.dump");
  let stored;
  let count = 0;
  const server = (url, args, input) =>
    run("assay-server", args, { env: { ASSAY_DATABASE_URL: url }, input });
  const psql = (url, statement) => execFileSync(PSQL, ["-Xq", "-c", statement, url]);

  function emptyDatabase() {
    site.sql(`create database copy_${++count}`);
    return site.databaseUrl.replace("/assay?", `/copy_${count}?`);
  }

  async function restored() {
    const url = emptyDatabase();
    const { code, stderr } = await server(url, ["restore", file]);
    assert.equal(code, 0, stderr);
    return url;
  }

  async function assertRefused(url, args, reason) {
    const was = readDatabase(url);
    const { code, stderr } = await server(url, ["restore", ...args]);
    assert.equal(code, 1);
    assert.match(stderr, reason);
    assert.deepEqual(readDatabase(url), was);
  }

  before(async () => {
    await populate(site);
    stored = readDatabase(site.databaseUrl);
    const { code, stderr } = await run("assay-server", [
      "backup",
      file,
      "--data-dir",
      site.dataDir,
    ]);
    assert.equal(code, 0, stderr);
  });
  after(() => rmSync(folder, { recursive: true }));

  it("copy every row, sequence and definition into an empty database", async () => {
    const empty = Object.keys(stored.tables).filter((name) => stored.tables[name].length === 0);
    assert.deepEqual(empty.sort(), [
      "pending_attempts",
      "pending_rebuilds",
      "pending_recount",
      "rate_limits",
      "starter_bank",
    ]);
    const url = await restored();
    assert.deepEqual(readDatabase(url), stored);
    assert.match(String(psql(url, "select distinct tablename from pg_stats")), /^ questions$/m);
    const schemaOf = (from) =>
      execFileSync("pg_dump", ["--schema-only", from], { encoding: "utf8" }).replace(/^\\.*/gm, "");
    assert.equal(schemaOf(url), schemaOf(site.databaseUrl));
    assert.equal(statSync(file).mode & 0o777, 0o600);
  });

  it("move a site into a new data folder, and back that up while it is stopped", async () => {
    const moved = Object.assign(new Site(), { dataDir: join(folder, "moved") });
    const flags = ["--data-dir", moved.dataDir];
    const input = readFileSync(file);
    assert.equal((await run("assay-server", ["restore", "-", ...flags], { input })).code, 0);
    const again = join(moved.dataDir, "again.dump");
    assert.equal((await run("assay-server", ["backup", again, ...flags])).code, 0);
    assert.equal((await server(emptyDatabase(), ["restore", again])).code, 0);
    await moved.start();
    try {
      const session = await moved.anonymous.post("/sessions", { username: "learner", password });
      const learner = clientOf(moved, session);
      await learner.answer("first", "right");
      assert.equal((await learner.list("/me/answers")).length, stored.tables.answers.length + 1);
    } finally {
      await moved.destroy();
    }
  });

  it("replace a site only when told to, and never under a running server", async () => {
    const url = await restored();
    psql(url, "delete from notices; create table from_a_later_schema ()");
    await assertRefused(url, [file], /--replace/);
    const running = await startServer(url);
    await hasLogged(running, '"ready"');
    await assertRefused(url, [file, "--replace"], /server is using the database/);
    await running.stop();
    assert.equal((await server(url, ["restore", file, "--replace"])).code, 0);
    assert.deepEqual(readDatabase(url), stored);
  });

  it("change nothing if the backup is cut short, foreign or from a newer Assay", async () => {
    const url = await restored();
    const [cut, newer, foreign] = ["cut", "newer", "foreign"].map((name) => join(folder, name));
    psql(url, "insert into schema_migrations values (999, 'future')");
    await server(url, ["backup", newer]);
    await assertRefused(url, [newer, "--replace"], /made by a newer Assay/);
    for (const lacking of [100, 3000]) {
      writeFileSync(cut, readFileSync(file).subarray(0, -lacking));
      await assertRefused(url, [cut, "--replace"], /nothing was changed/);
    }
    const other = emptyDatabase();
    psql(other, "create table ledger (id serial)");
    execFileSync("pg_dump", ["-Fc", "-f", foreign, other]);
    await assertRefused(url, [foreign, "--replace"], /something other than Assay/);
    await assertRefused(other, [file, "--replace"], /tables that are not Assay's/);
  });

  it("keep the last backup when a new one fails", async () => {
    const was = [readdirSync(folder), readFileSync(file)];
    const { code, stderr } = await server(emptyDatabase(), ["backup", file]);
    assert.deepEqual([code, readdirSync(folder), readFileSync(file)], [1, ...was]);
    assert.match(stderr, /no backup was made/);
    const nowhere = await run("assay-server", ["backup", file, "--data-dir", join(folder, "typo")]);
    assert.deepEqual([nowhere.code, readdirSync(folder)], [2, was[0]]);
  });

  it("let a locked-out admin back in", async () => {
    site.sql("delete from tokens");
    const { stdout } = await run("assay-server", ["sign-in-link", "--data-dir", site.dataDir], {
      env: { ASSAY_PUBLIC_URL: "https://assay.example.org" },
    });
    const [, link] = stdout.match(/^https:\/\/assay.example.org\/sign-in#link=(\S+)/);
    assert.equal((await site.anonymous.post("/sessions/from-link", { link })).user.role, "admin");
  });
});
