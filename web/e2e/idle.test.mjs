// A learner who walks away.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, eventually, screenshot, useSite } from "./harness/index.mjs";
import { LabPage, testLabs } from "./harness/lab.mjs";

const site = useSite({ args: testLabs });

test("an idle learner is warned, their sandbox stops, and they carry on where they were", async (t) => {
  const page = await site.user(t, "ana");
  const lab = await LabPage.start(page, "tour");
  await page.getByRole("button", { name: "Continue" }).click();
  await lab.run("echo my-notes > notes.txt; k create cm settings");

  // The limit is short only while nothing is typed, and the page presses the button itself: a slow test misses neither.
  const pressed = page.waitForResponse(`**${lab.api}/activity`);
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      window.warning = document.querySelector("#idle")?.textContent;
      if (!window.warning) return;
      observer.disconnect();
      document.querySelector("#idle button").click();
    }).observe(document.querySelector("#notices"), { childList: true });
  });
  await site.server.restart({ KINDLAB_IDLE_AFTER: "6s" });
  assert.equal((await pressed).status(), 204);
  assert.match(await page.evaluate(() => window.warning), /the sandbox stops in 00:0\d.*Keep it running/s);
  await page.getByRole("log").getByText("Are you still there?").first().waitFor({ state: "attached" });

  await page.locator("#curtain").getByText("stopped while you were away").waitFor();
  await assertAccessible(page);
  await screenshot(page, "idle");
  await site.server.restart({ KINDLAB_IDLE_AFTER: "0" });
  await page.getByRole("button", { name: "Carry on" }).click();
  await lab.ready();
  await lab.run("clear; cat notes.txt");
  await eventually(async () => assert.match(await lab.screen(), /my-notes/));
  await lab.step("label", "open").waitFor();
});
