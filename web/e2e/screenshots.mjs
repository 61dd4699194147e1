// Writes the pictures of docs/images from the running product: `make screenshots`.
// One group alone: node --test-name-pattern=learner e2e/screenshots.mjs
import { join } from "node:path";
import { test } from "node:test";
import { startDemo } from "./harness/demo.mjs";
import { root, screenshot, useSite } from "./harness/index.mjs";
import { LabPage } from "./harness/lab.mjs";

const site = useSite();
const picture = (page, name, options) =>
  screenshot(page, name, { path: join(root, "docs", "images", `${name}.png`), ...options });

test("the learner's pages", async (t) => {
  const page = await site.user(t, "learner", "student", { viewport: { width: 1440, height: 900 } });
  const lab = await LabPage.start(page, "controllers-select");
  const pods = page.locator("[data-kind=ReplicaSet] [data-kind=Pod]");
  const team = await page.locator("[data-kind=Namespace]", { has: pods }).getAttribute("data-name");
  const scrollTo = async (step) => {
    for (const done of await page.locator("[data-state=passed] > [open] > summary").elementHandles())
      await done.click();
    await page.mouse.move(0, 0);
    await lab.step(step).evaluate((element) => element.scrollIntoView());
    await page.locator(".screen.active textarea").focus();
  };
  /** Types at a fresh prompt, as a person would: nothing of the test's shows in the picture. */
  const type = async (line) => {
    await lab.sees(/\$\s*$/);
    await lab.type(line);
  };

  await lab.run(`kubectl config set-context --current --namespace ${team}`);
  await lab.answer("hash", (await page.locator("[data-kind=ReplicaSet]").getAttribute("data-name")).split("-")[1]);
  await lab.answer("purpose", ["b"]);
  const mark = (await lab.step("out", "open").textContent()).match(/change its label app to (\w+)/)[1];
  await lab.run("kubectl create quota budget --hard=pods=8,services=2; kubectl expose deployment web --port 80");
  await type("clear");
  await type(`kubectl label pod ${await pods.first().getAttribute("data-name")} app=${mark} --overwrite`);
  await lab.check("orphan", "pass").waitFor();
  await lab.check("replaced", "pass").waitFor();
  await page.locator("[data-kind=Pod] > :not([title*=Running])").first().waitFor({ state: "detached" });
  await type("kubectl get pods -L app");
  await lab.sees(/APP\n(.*Running.*\n)+learner/);
  for (let i = 0; i < 2; i++) await page.locator("#split-tools").press("ArrowDown");
  await scrollTo("out");
  await picture(page, "lab");

  await page.locator(`[data-name=${team}] [data-kind=Service] > .map-chip`).hover();
  await picture(page, "map", { clip: await page.locator("#tools").boundingBox() });
  await page.locator("#map-lens").fill("app=web");
  await page.getByText("Matches:").waitFor();
  await page.mouse.move(0, 0);
  await picture(page, "lens", { clip: await page.locator("#tools").boundingBox() });
  await page.locator("#map-lens").fill("");

  await lab.answer("fate", ["c"]);
  await lab.check("stranger", "fail").waitFor();
  await type("clear");
  await type("k run stranger --image=nginx:1.27-alpine --dry-run=client -o yaml > stranger.yaml");
  await type("kubectl apply -f stranger.yaml");
  await lab.sees(/stranger created/);
  await lab.check("stranger", "fail").locator("[data-locate]").waitFor();
  await page.getByRole("button", { name: "Editor" }).click();
  await page.getByRole("button", { name: "stranger.yaml" }).click();
  await page.getByLabel("Contents of stranger.yaml").waitFor();
  await page.emulateMedia({ colorScheme: "dark" });
  await scrollTo("stranger");
  await picture(page, "editor");

  await page.emulateMedia({ colorScheme: "light" });
  await page.goto("/");
  await picture(page, "catalogue");
  await lab.stop();
});

test("the staff's pages", async (t) => {
  const { page, attention } = await startDemo(t, { viewport: { width: 1440, height: 860 } });
  const board = `/assignments/${attention[0].assignmentId}`;
  await page.goto(board);
  await picture(page, "board");
  await page.setViewportSize({ width: 1440, height: 1100 });
  await page.goto(`${board}/students/${attention[0].id}`);
  await page.locator(".xterm-rows", { hasText: "Synthetic recording" }).waitFor();
  await picture(page, "attempt");

  await page.setViewportSize({ width: 1440, height: 860 });
  await page.request.post("/author/new", { form: { id: "first-deployment" } });
  await page.goto("/author/labs/first-deployment");
  await page.getByRole("button", { name: "Run the test" }).click();
  await page.getByText("cases passed").waitFor();
  await page.locator("summary", { hasText: "mistake 1" }).first().click();
  await picture(page, "author");
});
