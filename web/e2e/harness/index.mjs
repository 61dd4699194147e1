// What a browser test imports.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launch, newPage, screenshot, signIn } from "./browser.mjs";
import { Server } from "./server.mjs";

export { assertAccessible, assertFits, screenshot, signIn } from "./browser.mjs";
export { eventually, freePort, password, root } from "./server.mjs";

/** Gives the calling file's tests one server and one browser. options are Server.start's, or a function that gives them. */
export function useSite(options) {
  const site = {
    /** A page for one test, which fails if the page reports an error. contextOptions are Playwright's. */
    async visitor(t, contextOptions) {
      const page = await newPage(site.browser, site.server.url, contextOptions);
      t.after(async () => {
        if (!t.passed && !page.isClosed()) await screenshot(page, `failed-${t.name.replace(/\W+/g, "-")}`);
        await page.context().close();
        assert.deepEqual(page.problems, []);
      });
      return page;
    },

    /** The same, signed in as a new user. It has loaded nothing yet. */
    async user(t, name, role = "student", contextOptions = {}) {
      await site.server.addUser(name, role);
      const page = await site.visitor(t, contextOptions);
      await signIn(page, name);
      return page;
    },
  };
  before(async () => {
    site.server = await Server.start(typeof options === "function" ? await options() : options);
    site.browser = await launch();
  });
  after(async () => {
    await site.browser?.close();
    await site.server?.close();
  });
  return site;
}

/** A subtest that those after it build on: if it fails, they are not run. */
export async function stage(t, name, body) {
  let finished = false;
  await t.test(name, async (inner) => {
    await body(inner);
    finished = true;
  });
  assert.ok(finished, `stopped at "${name}"`);
}
