import { after, before } from "node:test";
import { useSite } from "../../support/site.js";
import { launchBrowser, NO_OPTIMISING, visit } from "./browser.js";

/** The suites of one process share it. Each visit has a context of its own. */
let browser;
after(() => browser?.close());

/**
 * Inside `describe`: a site that holds `bank`, for the length of that suite. The site gains
 * `visit([options], story)`, whose option `as` is an API client to be signed in as.
 */
export function useSiteInBrowser({ bank, ...siteOptions } = {}) {
  before(async () => {
    if (!browser?.isConnected()) browser = await launchBrowser([NO_OPTIMISING]);
  });
  const site = useSite(siteOptions);
  if (bank) before(() => site.importBank(bank));
  site.visit = (options, story) =>
    visit(browser, { baseURL: site.url, ...(story && options) }, story ?? options);
  return site;
}
