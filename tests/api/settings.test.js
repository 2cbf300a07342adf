// Every setting that a program's help lists: it is in the reference, and a bad value is refused.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { eventually, freePort, makeTempDir, root, run, start } from "../support/programs.js";
import { hasLogged } from "../support/servers.js";
import { readCommands, withReference } from "../support/settings.js";
import { useSite } from "../support/site.js";

const commands = await readCommands();
const folder = makeTempDir();
const file = join(folder, "a-file");
const missing = join(folder, "missing/file");
writeFileSync(file, "text\n");
after(() => rmSync(folder, { recursive: true }));

const origins = ["127.0.0.1", "http://127.0.0.1:65536", "http://127.0.0.1:x", "http://["];

/** For each setting that is neither a number nor a choice: what its refusal says, and bad values. */
const BAD_TEXTS = {
  "ca-file": [/a file that can be read/, missing, folder],
  "data-dir": [/a folder/, file, join(file, "below")],
  "database-url": [/postgresql:\/\/USER/, "not a URL", "postgresql://["],
  file: [/a file that can be written/, missing, folder],
  "health-file": [/a file that can be written/, missing, folder],
  host: [/an address or a name of this machine/, "no such host"],
  lab: [/the labs are/, "alchemy"],
  "lab-program": [/a program/, missing, file, folder],
  "labs-dir": [/folders of labs/, missing, file],
  "public-url": [/http:\/\/ or https:\/\//, ...origins, "http://127.0.0.1/path"],
  "runner-name": [/1 to 200 characters/, "x".repeat(201)],
  seeds: [/whole number/, "one", "-1"],
  set: [/NAME=VALUE/, "tokens"],
  token: [/a space/, "two words"],
  "trusted-proxies": [/addresses or networks/, "proxy", "127.0.0.1/33"],
  url: [/http:\/\/ or https:\/\//, ...origins],
  user: [/2 to 64/, "x"],
};

const OPERANDS = {
  "assay-server backup": [join(folder, "dump")],
  "assay-server restore": [file],
  "assay-lab judge": [file],
  "assay-lab run": ["precision"],
};

function badValuesOf({ flag, choices, allowed }) {
  const [, least, most] = allowed?.match(/^(-?\d+) to (\d+)$/) ?? [];
  if (choices) return [new RegExp(choices.join("(,| or) ")), "nonsense"];
  if (most) return [new RegExp(allowed), `${BigInt(least) - 1n}`, `${BigInt(most) + 1n}`, "1.5"];
  assert.ok(BAD_TEXTS[flag], `give BAD_TEXTS a bad value for --${flag}`);
  return BAD_TEXTS[flag];
}

/** Runs a program that should stop by itself. One that gets as far as its work is stopped. */
async function runToRefusal(name, args, env) {
  const program = start(name, args, { env });
  const hasStarted = () => /"listening"|waiting for|starting it again/.test(program.stderr);
  try {
    await eventually(name, () => !program.running || hasStarted() || program.stdout, 30);
  } finally {
    program.signal("SIGTERM");
  }
  return program.finish();
}

describe("the settings reference", () => {
  it("says what the programs' help says", () => {
    const page = readFileSync(join(root, "docs/operator/settings.md"), "utf8");
    assert.ok(page === withReference(page, commands), "it is stale; run scripts/settings");
  });
});

describe("a bad setting stops the program, naming the setting and what is allowed", () => {
  /** All else is good, and leads only to this test's own folder and to ports that are free. */
  const goodSettings = async () => ({
    ASSAY_BACKEND: "cpu",
    ASSAY_DATA_DIR: join(folder, "data"),
    ASSAY_DATABASE_URL: `postgresql:///assay?host=${folder}`,
    ASSAY_PORT: `${await freePort()}`,
    ASSAY_TOKEN: "token",
    ASSAY_URL: `http://127.0.0.1:${await freePort()}`,
  });

  async function assertRefused(program, args, env, names, allowed) {
    const all = { ...(await goodSettings()), ...env };
    const { code, stderr } = await runToRefusal(program, args, all);
    const context = `${JSON.stringify(env)} ${program} ${args.join(" ")}\n${stderr}`;
    // Whether this machine has an address shows only in trying it, which is not wrong usage.
    assert.equal(code, /cannot listen/.test(stderr) ? 1 : 2, context);
    assert.match(stderr, new RegExp(names.join("|")), context);
    assert.match(stderr, allowed, context);
  }

  for (const { program, name, settings } of commands) {
    const words = [name, ...(OPERANDS[`${program} ${name}`] ?? [])];
    for (const setting of settings) {
      const { flag, variables } = setting;
      const [variable, fileVariable] = variables;
      it(`${program} ${name} --${flag}`, async () => {
        const [allowed, ...values] = badValuesOf(setting);
        // Some are checked as the command begins, and those name the thing and not the flag.
        const names = [variable ? `--${flag}|${variable}` : flag];
        for (const value of values) {
          await assertRefused(program, [...words, `--${flag}=${value}`], {}, names, allowed);
        }
        if (variable) {
          await assertRefused(program, words, { [variable]: values[0] }, [variable], allowed);
        }
        if (fileVariable) {
          const env = { [variable]: "", [fileVariable]: missing };
          await assertRefused(program, words, env, [fileVariable], /a file that can be read/);
        }
      });
    }
  }

  for (const [program, args, variable, allowed] of [
    ["assay", ["up"], "ASSAY_LEASE_SECONDS", /3 to 3600/],
    ["assay", ["up"], "ASSAY_BACKEND", /auto, cpu, cuda/],
    ["assay", ["up"], "ASSAY_LAB_THREADS", /1 to 16/],
    ["assay-runner", ["run"], "ASSAY_LAB_THREADS", /1 to 16/],
  ]) {
    it(`${program} ${args}, for the ${variable} that it passes on`, () =>
      assertRefused(program, args, { [variable]: "nonsense" }, [variable], allowed));
  }

  it("assay up, for the flags that it passes on", async () => {
    for (const [flag, value, allowed] of [
      ["--lease-seconds", "1", /3 to 3600/],
      ["--backend", "nonsense", /auto, cpu, cuda/],
      ["--database-url", "postgresql:///other", /run the parts on their own/],
      ["--private-bnak", "on", /unknown flag/],
    ]) {
      await assertRefused("assay", ["up", flag, value], {}, [flag], allowed);
    }
  });
});

describe("--check-settings", () => {
  it("accepts every default and each end of a range, and does nothing else", async () => {
    for (const { program, name, settings } of commands) {
      const ends = settings.flatMap(({ flag, allowed }) =>
        (allowed?.match(/^(-?\d+) to (\d+)$/)?.slice(1) ?? []).map((end) => `--${flag}=${end}`),
      );
      const outcome = await run(program, [name, "--check-settings", ...ends]);
      assert.deepEqual(outcome, { code: 0, stdout: "", stderr: "" }, `${program} ${name}`);
    }
  });

  it("refuses what a start would refuse", async () => {
    const { code, stderr } = await run("assay-server", ["--check-settings", "--port", "0"]);
    assert.equal(code, 2);
    assert.match(stderr, /--port must be a whole number from 1 to 65535/);
  });
});

describe("parts that start in the wrong order", () => {
  const site = useSite();

  it("wait and say so: a runner for its server, and that for its database", async (test) => {
    const port = await freePort();
    const runner = start("assay-runner", ["--backend=cpu", `--url=http://127.0.0.1:${port}`], {
      env: { ASSAY_TOKEN: site.runner.token },
    });
    test.after(() => runner.stop());
    await hasLogged(runner, "waiting for the server");

    const server = start("assay-server", [`--port=${port}`], {
      env: { ASSAY_DATABASE_URL: site.databaseUrl.replace("//assay@", "//late@") },
    });
    test.after(() => server.stop());
    await hasLogged(server, "waiting for the database");
    assert.match(server.stderr, /role \\"late\\" does not exist/);

    site.sql("create role late login superuser");
    await eventually("the runner", async () => (await site.admin.list("/admin/runners")).length);
  });
});
