// The system's Chromium or Firefox, and visitors whose pages must stay free of errors.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, firefox } from "playwright-core";

const PATIENCE_MS = 30_000;
const NO_BACKGROUND_TRAFFIC = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];
/** A test's page is gone before optimising its scripts could pay. */
export const NO_OPTIMISING = "--js-flags=--no-maglev,--no-turbofan,--min-semi-space-size=16";
/** With no names and no proxy, Firefox reaches only the site, whose address is a number. */
const LOOPBACK_ONLY = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
  "toolkit.telemetry.enabled": false,
};
/** Headless, it would report no pointer. 6 is one that is fine and can hover. */
const WITH_A_MOUSE = { "ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6 };

export const IN_FIREFOX = process.env.ASSAY_BROWSER === "firefox";

export const PHONE = { width: 375, height: 667 };
export const DESKTOP = { width: 1280, height: 800 };
export const DARK_PHONE = { colorScheme: "dark", viewport: PHONE };

function findProgram(setting, ...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[setting] || candidates.find((file) => existsSync(file));
  assert.ok(found, `${names[0]} is not on PATH; install it, or set ${setting}`);
  return found;
}

/** The shell is the same engine without the browser's own windows, and takes half the CPU. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const launchChromium = (flags = []) =>
  chromium.launch({
    executablePath: findProgram("ASSAY_CHROMIUM", ...CHROMIUMS),
    args: [...NO_BACKGROUND_TRAFFIC, ...flags],
  });

/** This channel speaks WebDriver BiDi. The default one needs Playwright's own build of Firefox. */
const launchFirefox = () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("ASSAY_FIREFOX", "firefox-esr", "firefox"),
    firefoxUserPrefs: { ...LOOPBACK_ONLY, ...WITH_A_MOUSE },
  });

export const launchBrowser = IN_FIREFOX ? launchFirefox : launchChromium;

export const signInAs = (context, { token, url }) =>
  context.addCookies([{ name: "assay_session", value: token, url }]);

/**
 * Runs `story(page)` as a new visitor to `baseURL`. It fails on an uncaught exception, a dialog, a
 * request to another host, or a console error (a CSP violation is one) that `expected` does not
 * match. The other options are Playwright's, for a context.
 */
export async function visit(browser, { expected, as, ...options }, story) {
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (as) await signInAs(context, as);
  const problems = [];
  context.on("weberror", (event) => problems.push(event.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !expected?.test(message.text())) {
      problems.push(`${message.text()} (${message.location().url})`);
    }
  });
  context.on("dialog", (dialog) => {
    problems.push(`a dialog opened: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(options.baseURL) && !url.startsWith("data:")) problems.push(`got ${url}`);
  });
  try {
    await story(await context.newPage());
  } finally {
    await context.close();
  }
  assert.deepEqual(problems, []);
}
