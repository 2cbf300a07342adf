import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { BENCH, downloaded, runScripted, STEPS } from "./support/bench.js";
import { signInAs } from "./support/browser.js";
import {
  button,
  field,
  hasCount,
  hasFocus,
  hasValue,
  heading,
  link,
  rows,
  runLab,
  sees,
} from "./support/learner.js";
import { claimJob } from "./support/scripted-runner.js";
import { useSiteInBrowser } from "./support/site.js";

const UNFINISHED_LIMIT = 10;
const TOKENS = "Tokens per batch";

describe("the lab bench", () => {
  const site = useSiteInBrowser({ env: { ASSAY_RATE_LIMITS: "on" } });

  it("says that no runner is online, shows the place in the queue, and cancels", () =>
    site.visit(async (page) => {
      const first = await site.admin.post("/lab-jobs", { lab: "loss-scaling" });
      await page.goto("/");
      await link(page, "Labs").click();
      await sees(page, "No runner is online");
      await link(page, "Loss scaling").click();
      await runLab(page, { [STEPS]: "10" });
      await sees(page, "It is behind 1 job.");
      assert.equal(await field(page, "GPU only").count(), 0);
      await button(page, "Cancel this run").click();
      await sees(page, "The experiment was cancelled");

      await runLab(page, { [STEPS]: "150" });
      await page.waitForURL(`**/*?run=${first.id}`);
      await button(page, "Cancel this run").click();
      await sees(page, "The run goes on");
      const own = rows(page, "your runs").first();
      await own.getByText("Withdrawn").waitFor();
      await page.reload();
      await sees(page, "Your request is withdrawn");
      await own.getByText("Withdrawn").waitFor();
      await site.visit({ as: await site.guest() }, async (other) => {
        const listed = other.waitForResponse("**/me/lab-jobs?*limit=200*");
        await other.goto(page.url());
        await listed;
        await sees(other, "It is next in the queue.");
        assert.equal(await other.getByText("withdrawn").count(), 0);
      });

      await runLab(page);
      await own.getByText("Queued").waitFor();
      await button(page, "Cancel this run").waitFor();
      assert.equal(await page.getByText("withdrawn").count(), 0);
      await site.admin.post(`/admin/lab-jobs/${first.id}/cancel`);
    }));

  it("names studies by what they ask, and shows and sends only their parameters", () =>
    site.visit(async (page) => {
      await page.goto("/labs/inference");
      await field(page, "New tokens").fill("not a number");
      await field(page, "Study").selectOption({ label: "Does beam search find likelier text?" });
      await field(page, "Beams").waitFor();
      assert.equal(await field(page, "New tokens").count(), 0);
      const requested = page.waitForResponse("**/v1/lab-jobs");
      await runLab(page);
      const response = await requested;
      const { params } = response.request().postDataJSON();
      assert.deepEqual(Object.keys(params), ["study", "beams", "training_steps"]);
      await site.admin.post(`/admin/lab-jobs/${(await response.json()).id}/cancel`);
    }));

  it("refuses a value outside its range before asking the server", () =>
    site.visit(async (page) => {
      const posts = [];
      page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
      await page.goto(BENCH);
      for (const [label, text, error] of [
        [TOKENS, "2^25", "Enter a whole number from 1,024 to 16,777,216."],
        [STEPS, "10.5", "Enter a whole number from 10 to 500."],
        ["Static loss scale", "1,5", "Enter a number from 1 to 16,777,216."],
        ["Learning rate", "", "Enter a number from 0.0001 to 0.1."],
        ["Seeds", "1 000", "“000” looks like part of a longer number."],
        ["Seeds", "1,000", "“1,000” could be one seed or several. For one, write 1000."],
        ["Seeds", "7, 1,200,300", "“1,200,300” could be one seed or several."],
        ["Seeds", "1, 1", "A seed is repeated."],
        ["Seeds", "4294967296", "A seed is a whole number from 0 to 4294967295."],
      ]) {
        await runLab(page, { [label]: text });
        await sees(page, error);
        await hasFocus(field(page, label));
        await button(page, "Reset to defaults").click();
      }
      assert.deepEqual(posts, []);
    }));

  it("sends what was typed, once, though a reply is lost", () =>
    site.visit({ expected: /ERR_CONNECTION_RESET/ }, async (page) => {
      const keys = [];
      await page.route("**/v1/lab-jobs", async (route) => {
        if (keys.push(route.request().headers()["idempotency-key"]) > 1) return route.continue();
        await route.fetch();
        await route.abort("connectionreset");
      });
      await claimJob(site, "cuda", { wait_s: 0 });
      await page.goto(BENCH);
      await field(page, TOKENS).fill("2^23");
      for (let i = 0; i < 2; i++)
        await page.getByRole("button", { name: `double ${TOKENS}` }).click();
      await hasValue(field(page, TOKENS), "16,777,216");
      await field(page, "GPU only").check();
      await runLab(page, { "Learning rate": "10^-4", Seeds: "5 6,7, 200" });
      const job = await claimJob(site);
      await job.report(0.25, "seed 1 of 2");
      await sees(page, "25% · seed 1 of 2");
      await job.finish();
      await sees(page, "Measured on Scripted device");

      const { params, seeds, device } = await site.admin.get(`/lab-jobs/${job.claim.job}`);
      assert.deepEqual(
        [params.tokens, params.learning_rate, seeds, device],
        [2 ** 24, 0.0001, [5, 6, 7, 200], "gpu"],
      );
      assert.match(keys[0], /\w/);
      assert.deepEqual(keys, [keys[0], keys[0]]);
    }));

  it("compares two runs, at a link that a stranger can open", async () => {
    let shared;
    await site.visit({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
      await page.goto(BENCH);
      await runScripted(site, page, { [STEPS]: "21" });
      await runScripted(site, page, { [STEPS]: "22" }, (result) => {
        result.metrics["fp32.final_loss"] = [1, 2, 3];
        result.charts[1].categories = ["Zero", "Low", "New"];
      });
      await hasCount(rows(page, "your runs"), 2);
      const latest = page.url();
      await page.goto(BENCH);
      await sees(page, "No run is open");
      await page.goto(latest);
      await link(rows(page, "your runs"), "Compare").click();
      await sees(page, "What differs");
      await button(page, "Copy the link").click();
      await sees(page, "Copied");
      shared = await page.evaluate(() => navigator.clipboard.readText());
    });
    await site.visit(async (page) => {
      await page.goto(shared);
      const differences = page.getByRole("table", { name: "What differs" }).locator("tbody tr");
      await differences.waitFor();
      assert.deepEqual(await differences.allInnerTexts(), [`${STEPS}\t22\t21`]);
      await page.getByRole("row", { name: "FP32 2 (1 to 3) 1.25 +0.75" }).waitFor();
      await button(page, "A: Steady").waitFor();
      await button(page, "B: Steady").waitFor();
      await field(page, "Chart").selectOption("The bar chart");
      await page.getByText("Data as a table").click();
      await page.getByRole("row", { name: "Low 0 1e-7", exact: true }).waitFor();
      assert.equal(JSON.parse(await downloaded(page, "JSON")).length, 2);
      assert.deepEqual(await page.context().cookies(), []);
    });
  });

  it("downloads the data with text kept as text, and copies the command on plain http", () =>
    site.visit(async (page) => {
      await page.addInitScript(() => delete Navigator.prototype.clipboard);
      await page.goto(BENCH);
      const job = await runScripted(site, page, { [STEPS]: "23", Seeds: "4" }, (result) => {
        for (const [i, label] of ["=1+1", '@a, "b"', "-c", "+d"].entries()) {
          result.series[i].label = label;
        }
        result.metrics["fp32.final_loss"] = [-2.5];
      });
      const { result } = await site.admin.get(`/lab-jobs/${job.claim.job}`);
      assert.deepEqual(JSON.parse(await downloaded(page, "JSON")), result);
      const lines = (await downloaded(page, "CSV")).split("\r\n");
      for (const line of [
        "parameters,steps,,,,23,,,",
        "metrics,fp32.final_loss,,4,,-2.5,,,seed 4",
        "chart line,fp32,'=1+1,4,0,9,,,seed 4",
        `chart line,bf16,"'@a, ""b""",4,0,9,,,seed 4`,
        "chart line,fp16,'-c,4,59,inf,,,seed 4",
        "chart bar,share,'+d,4,Zero,0,,,seed 4",
      ]) {
        const where = `${job.claim.job},cuda,Scripted device`;
        assert.ok(lines.includes(`${where},${line},,here,${result.provenance.measured_at}`), line);
      }

      await button(page, "Copy the command").click();
      await sees(page, "Copied");
      await field(page, "Seeds").clear();
      await field(page, "Seeds").press("ControlOrMeta+V");
      const command = /^assay-lab run loss-scaling( --set \w+=[\d.]+){5} --seeds 4 --backend cuda$/;
      assert.match(await field(page, "Seeds").inputValue(), command);
    }));

  it("quotes the command so that a shell passes each value on as it is", () =>
    site.visit(async (page) => {
      const value = `it's "$HOME" *`;
      const job = await site.admin.post("/lab-jobs", {
        lab: "loss-scaling",
        params: { steps: 23 },
        seeds: [4],
      });
      // No lab has such a choice today, so the reply is edited on its way.
      await page.route("**/lab-jobs/*", (route) =>
        route.fulfill({ json: { ...job, state: "failed", params: { mode: value } } }),
      );
      await page.goto(`${BENCH}?run=${job.id}`);
      const command = await page.locator("code", { hasText: "assay-lab run" }).textContent();
      const words = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" });
      assert.equal(words.split("\n")[4], `mode=${value}`);
    }));

  it("says that a lab needs a GPU and why its runs wait, and offers no run on a CPU", () =>
    site.visit(async (page) => {
      // The reply is edited on its way, so that this lab needs a GPU and a CPU is online.
      const labs = await site.admin.get("/labs");
      for (const one of labs.items) Object.assign(one, { runner_online: true, gpu_online: false });
      const lab = labs.items.find(({ name }) => name === "loss-scaling");
      lab.requires = ["gpu"];
      await page.route("**/v1/labs?*", (route) => route.fulfill({ json: labs }));
      await page.goto("/labs");
      const card = rows(page, "labs").filter({ hasText: "Needs a GPU" }).first();
      await card.getByText("Runs wait: no GPU is online").waitFor();
      await link(card, "Loss scaling").click();
      await sees(page, "This lab needs a GPU, and none is online");
      assert.equal(await page.getByText("A CPU is online").count(), 0);
      await runLab(page, { [STEPS]: "24" });
      await sees(page, "--backend cuda");
      await button(page, "Cancel this run").click();
      await sees(page, "The experiment was cancelled");

      lab.gpu_online = true;
      await page.reload();
      await sees(page, "A GPU is online");
      await sees(page, "Needs a GPU");
      assert.equal(await page.getByText("none is online").count(), 0);
      assert.equal(await field(page, "GPU only").count(), 0);
    }));

  it("says when a link leads to no lab or no run", () =>
    site.visit({ expected: /404/ }, async (page) => {
      await page.goto("/labs/alchemy");
      await heading(page, "There is no such lab").waitFor();
      await page.goto(`${BENCH}?run=nonsense`);
      await sees(page, "There is no such run");
    }));

  it("gives the server's reason for a refusal, and warns of a closed lab beforehand", () =>
    site.visit({ expected: /403|429/ }, async (page) => {
      async function tryToRun(steps) {
        const reply = page.waitForResponse("**/v1/lab-jobs");
        await runLab(page, { [STEPS]: String(steps) });
        const { status, detail } = await (await reply).json();
        await sees(page, detail);
        return status;
      }
      const guest = await site.guest();
      for (let steps = 100; steps < 100 + UNFINISHED_LIMIT; steps++) {
        await guest.post("/lab-jobs", { lab: "loss-scaling", params: { steps } });
      }
      await signInAs(page.context(), guest);
      await page.goto(BENCH);
      assert.equal(await tryToRun(200), 429);

      // The page must not hear of the change before the learner tries.
      await page.route("**/v1/labs?*", () => {});
      await site.admin.call("PATCH", "/admin/labs/loss-scaling", { least_role: "learner" });
      assert.equal(await tryToRun(200), 403);
      await page.unrouteAll();
      await page.reload();
      await sees(page, "Only people with an account may run this lab");
      assert.equal(await button(page, "Run").isDisabled(), true);
    }));
});
