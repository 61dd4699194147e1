// Real nodes, as a learner first meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, eventually, screenshot, useSite } from "./harness/index.mjs";
import { LabPage, testLabs } from "./harness/lab.mjs";

const site = useSite({ args: testLabs });

test("in the playground, one Pod fetches a page from another by its Service's name", async (t) => {
  const page = await site.user(t, "ana");
  const lab = await LabPage.start(page, "playground");
  await page.getByText("Real nodes: containers run").waitFor();
  assert.equal(await page.locator("#simulated").count(), 0);

  /** Presses Run under one of the page's own commands, and waits for it to end. */
  const press = async (command) => {
    await lab.run("clear");
    await page.locator("#playground > *", { hasText: command }).getByRole("button", { name: "Run" }).click();
    await lab.sees(new RegExp(`${command}[^]*\\$\\s*$`));
    return await lab.screen();
  };
  assert.match(await press("kubectl get nodes"), / Ready /);
  await press("kubectl create deployment");
  await press("kubectl expose");
  await press("kubectl run");
  await lab.run("kubectl rollout status deployment web; kubectl wait --for=condition=Ready pod/client --timeout=2m");
  // A new Service takes a moment to reach its Pods.
  const server = await eventually(async () => {
    const screen = await press("kubectl exec");
    assert.match(screen, /web 1 on web-/);
    return screen.match(/web 1 on (\S+)/)[1];
  });
  await screenshot(page, "playground-fetch");
  await lab.run(`clear; kubectl logs ${server}; kubectl get pod client -o jsonpath='client is {.status.podIP} '`);
  const client = (await lab.screen()).match(/client is ([\d.]+)/)[1];
  await lab.sees(new RegExp(`GET / 200 from ${client}:`));
  assert.match(await press("kubectl logs"), new RegExp(`pod/${server}/web.* GET / 200`));
  await assertAccessible(page);

  for (const language of ["es", "pt-BR", "ru"]) {
    await page.goto(`${new URL(page.url()).pathname}?lang=${language}`);
    await lab.ready();
    await page.locator("#real-nodes").waitFor();
    await assertFits(page);
    await screenshot(page, `playground-${language}`);
  }
  await lab.stop();
});

test("a lab that does not need containers says that its nodes are simulated", async (t) => {
  const page = await site.user(t, "bo");
  const lab = await LabPage.start(page, "map");
  await page.getByText("simulated nodes: no container runs").waitFor();
  assert.equal(await page.locator("#real-nodes").count(), 0);
  await lab.run("kubectl -n shop rollout status deployment web; kubectl -n shop exec deploy/web -- true");
  await lab.sees(/runs no containers/);
  await screenshot(page, "simulated");
  await lab.stop();
});
