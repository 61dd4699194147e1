// What a learner sees when their sandbox is not there, and the ways to get one back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, screenshot, stage, useSite } from "./harness/index.mjs";
import { LabPage, testLabs } from "./harness/lab.mjs";

const site = useSite({ args: [...testLabs, "--max-sandboxes", "1", "--allow-skip"] });

test("a learner keeps their place", async (t) => {
  const page = await site.user(t, "ana");
  const lab = await LabPage.start(page, "tour");
  await page.getByRole("button", { name: "Continue" }).click();
  await lab.step("label", "open").waitFor();
  await lab.run("echo my-notes > notes.txt");

  await stage(t, "skipping shows the solution, applies it, and earns nothing", async () => {
    await page.getByRole("button", { name: "Show the solution and skip" }).click();
    await assertAccessible(page);
    await page.getByRole("dialog").getByRole("button", { name: "Show the solution" }).click();
    await lab.step("label", "skipped").getByText("kubectl create configmap settings").waitFor();
    await lab.step("ask", "open").waitFor();
    assert.match(await lab.step("label").locator(".check").innerText(), /tier=web\s+Skipped$/);
    assert.equal((await (await page.request.get(lab.api)).json()).score, 0);
    await screenshot(page, "skipped");
  });

  await stage(t, "another learner waits in the queue, and is told when their start fails", async (t) => {
    const other = await site.user(t, "bo");
    await other.goto("/");
    await other.locator("[data-lab=broken] button").click();
    await other.getByRole("heading", { name: "You are number 1 in the queue" }).waitFor();
    await screenshot(other, "queued");
    await lab.act("Stop the sandbox");
    await page.getByRole("heading", { name: "The sandbox is stopped" }).waitFor();
    await other.locator("#curtain").getByText("This is not your mistake").waitFor();
    assert.doesNotMatch(await other.content(), /only staff may read this/);
    await assertAccessible(other);
    await screenshot(other, "failed");
    await other.getByRole("button", { name: "Try again" }).click();
    // The state passes by itself, but what was announced stays.
    await other.getByRole("log").getByText("Cluster starting").nth(1).waitFor({ state: "attached" });
    await screenshot(other, "starting");
    await other.request.delete(`/api/v1${new URL(other.url()).pathname}/sandbox`);
  });

  await stage(t, "the next visit rebuilds the cluster and the files, and says so", async () => {
    await page.reload();
    await page.locator("#notice").getByText("This is a new cluster").waitFor();
    await lab.ready();
    await lab.run("cat notes.txt; k get cm -l tier=web -o name");
    assert.match(await lab.screen(), /my-notes\nconfigmap\/settings/);
    await lab.step("ask", "open").waitFor();
    await screenshot(page, "rebuilt");
    await page.locator("#notice button").click();
    await page.locator("#notice").waitFor({ state: "detached" });
  });

  await stage(t, "resetting the step undoes damage to the cluster", async () => {
    await lab.run("k delete cm settings");
    await lab.act("Reset this step");
    await page.locator("#notice").getByText("back to how this step began").waitFor();
    await lab.ready();
    await lab.run("cat notes.txt; k get cm -l tier=web -o name");
    assert.match(await lab.screen(), /my-notes\nconfigmap\/settings/);
  });

  await stage(t, "a sandbox that was lost while the server was down is rebuilt at the same step", async () => {
    await page.goto("/");
    await site.server.stop("SIGKILL");
    await site.server.command(["prune"]);
    await site.server.launch();
    await page.locator("#suggestion button").click();
    await page.locator("#notice").getByText("This is a new cluster").waitFor();
    await lab.ready();
    await lab.run("cat notes.txt; k get cm -l tier=web -o name");
    assert.match(await lab.screen(), /my-notes\nconfigmap\/settings/);
    await lab.step("ask", "open").waitFor();
  });

  await stage(t, "starting again is a new attempt", async () => {
    const old = page.url();
    await lab.act("Start again");
    await page.waitForURL((url) => url.href !== old);
    await lab.ready();
    await lab.step("read", "open").waitFor();
    assert.equal(await lab.file("notes.txt"), undefined);
  });
});
