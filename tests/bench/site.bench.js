// What a visitor's browser pays: bytes for a first question, time to the next, and layout shift.
import { setTimeout as sleep } from "node:timers/promises";
import { question } from "../browser/support/bank.js";
import { DESKTOP, launchBrowser, PHONE, visit } from "../browser/support/browser.js";
import { button, link, verdict } from "../browser/support/learner.js";
import { eventually } from "../support/programs.js";
import { Site } from "../support/site.js";
import { median } from "./measure.js";
import { printFigure, printHeading, printRatio } from "./table.js";

const STEPS = 20;
const READING_MS = 500; // far less than anyone takes
/** Chromium excuses a shift within 500 ms of a click, so replies are made slower than that. */
const SLOW_LINK = { offline: false, latency: 600, downloadThroughput: -1, uploadThroughput: -1 };

const site = new Site({ runner: true, starterBank: true });
let browser;

const asVisitor = (options, story) => visit(browser, { baseURL: site.url, ...options }, story);

/** Opens the browser's network log. `quiet` waits until nothing has been in flight for a second. */
async function watchNetwork(page) {
  const devtools = await page.context().newCDPSession(page);
  const inFlight = new Set();
  const network = { devtools, bytes: 0, requests: 0 };
  devtools.on("Network.requestWillBeSent", ({ requestId }) => inFlight.add(requestId));
  devtools.on("Network.loadingFailed", ({ requestId }) => inFlight.delete(requestId));
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    inFlight.delete(requestId);
    network.bytes += encodedDataLength;
    network.requests++;
  });
  await devtools.send("Network.enable");
  network.quiet = () =>
    eventually("a quiet network", async () => {
      const before = network.requests;
      await sleep(1000);
      return inFlight.size === 0 && network.requests === before;
    });
  return network;
}

/** With an empty cache, and counting headers, API replies and whatever is fetched ahead. */
const weigh = (what, path, most) =>
  asVisitor({}, async (page) => {
    const network = await watchNetwork(page);
    await page.goto(path);
    await button(page, "Check answer").waitFor();
    await network.quiet();
    printFigure(what, network.bytes / 1000, "KB", { most });
  });

/** From a click on the link to the end of the first frame that draws another stem. */
const timeClick = (target) =>
  target.evaluate(async (element) => {
    const stem = () => document.querySelector(".stem > .rich:not(.settling)")?.textContent;
    const before = stem();
    const started = performance.now();
    element.click();
    do await new Promise(requestAnimationFrame);
    while (!stem() || stem() === before);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - started;
  });

/** The baseline: the same wait, where Chromium draws a copy of the page and none of our code runs. */
async function bareRedraw(path) {
  const times = [];
  await asVisitor({}, async (page) => {
    await page.goto(path);
    await button(page, "Check answer").waitFor();
    while (times.length < STEPS) {
      await sleep(READING_MS);
      times.push(await page.locator("main").evaluate(timeRedraw));
    }
  });
  return { name: "a bare redraw", value: median(times), unit: "ms" };
}

async function timeRedraw(element) {
  const started = performance.now();
  element.replaceWith(element.cloneNode(true));
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}

async function chooseAny(page) {
  await page.locator(".picker").waitFor();
  const options = await page.locator(".choice input").all();
  const wanted = (await page.getByText(/^0 of \d+ chosen$/).allInnerTexts())[0]?.split(" ")[2] ?? 1;
  for (const option of options.slice(0, wanted)) await option.check();
}

async function answerAny(page) {
  await chooseAny(page);
  await button(page, "Check answer").click();
  await verdict(page).waitFor();
}

/** Each starts at `path`, and does `step` before following the link to the next question. */
async function journeys(first) {
  const as = await site.guest();
  const run = await as.post("/runs", { length: STEPS + 1 });
  const sitter = await site.guest();
  const start = (learner) => learner.post("/mocks", { exam: first.exam });
  const finished = await start(sitter);
  await sitter.post(`/mocks/${finished.id}/submit`);
  const other = await site.guest();
  const open = await start(other);
  const { length } = run;
  return [
    { what: "a question's page", path: `/q/${first.id}`, step: answerAny, length },
    { what: "a run", as, path: `/runs/${run.id}`, step: answerAny, length },
    { what: "a mock", as: other, path: `/mocks/${open.id}`, step: chooseAny, length: open.length },
    {
      what: "a mock's result",
      as: sitter,
      path: `/mocks/${finished.id}?answer=1`,
      step: (page) => page.locator(".verdict").waitFor(),
      length: finished.length,
    },
  ];
}

const timeNext = ({ what, as, path, step, length }, baseline) =>
  asVisitor({ as }, async (page) => {
    await page.goto(path);
    const times = [];
    while (times.length < Math.min(STEPS, length - 1)) {
      await step(page);
      await sleep(READING_MS);
      const next = await link(page, /^Next/).elementHandle();
      times.push(await timeClick(next));
    }
    const target = { most: 6.8 };
    printRatio(`the next question in ${what}, median`, median(times), baseline, target);
    printRatio("the slowest of them", Math.max(...times), baseline, target);
  });

/** The sum of every shift that Chromium does not put down to a click. */
async function sumShifts(viewport, { as, path, step }) {
  let sum;
  await asVisitor({ as, viewport }, async (page) => {
    const network = await watchNetwork(page);
    await network.devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
    await page.addInitScript(() => {
      window.shifts = [];
      new PerformanceObserver((list) => {
        window.shifts.push(...list.getEntries().filter((shift) => !shift.hadRecentInput));
      }).observe({ type: "layout-shift", buffered: true });
    });
    await page.goto(path);
    await network.quiet();
    if (step) {
      await step(page);
      await network.quiet();
      await link(page, /^Next/).click();
      await network.quiet();
    }
    sum = await page.evaluate(() => window.shifts.reduce((total, { value }) => total + value, 0));
  });
  return sum;
}

async function printShift(what, makeJourney) {
  const sums = [];
  for (const viewport of [PHONE, DESKTOP])
    sums.push(await sumShifts(viewport, await makeJourney()));
  printFigure(`layout shift in ${what}`, Math.max(...sums), "", { most: 0.001 });
}

printHeading("The site in a browser");
await site.start();
try {
  browser = await launchBrowser();
  const unfinished = "select 1 from lab_jobs where finished_at is null and not is_optional limit 1";
  await eventually("the evidence", async () => !(await sleep(500)) && !site.sql(unfinished), 900);
  const [{ id, topics }] = (await site.anonymous.get("/questions?limit=1")).items;
  const first = { id, exam: topics[0].split("/")[0] };
  const code = "What does this print?\n\n```python\nprint(2 ** -24)  # the least FP16\n```";
  const maths = "What is $`x`$?\n\n```math\nx = \\frac{1}{n} \\sum_{i=1}^n \\sqrt{v_i}\n```";
  await site.importBank({
    questions: [question("with-code", { stem: code }), question("with-maths", { stem: maths })],
  });

  await weigh("a first question, on its own page", `/q/${id}`, 80);
  await weigh("a first question, on the home page", "/", 80);
  await weigh("one that has code to highlight", "/q/with-code");
  await weigh("one that has maths to typeset", "/q/with-maths");

  const timed = await journeys(first);
  const baseline = await bareRedraw(`/q/${id}`);
  for (const journey of timed) await timeNext(journey, baseline);

  for (const [index, { what }] of timed.entries()) {
    await printShift(what, async () => (await journeys(first))[index]);
  }
  await printShift("the home page", () => ({ path: "/" }));
  await printShift("a question with code", () => ({ path: "/q/with-code" }));
  await printShift("a question with maths", () => ({ path: "/q/with-maths" }));
} finally {
  await browser?.close();
  await site.destroy();
}
