import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, eventually, password, screenshot, signIn, useSite } from "./harness/index.mjs";
import { testLabs } from "./harness/lab.mjs";

const site = useSite({ args: [...testLabs, "--no-real-nodes"], env: { KINDLAB_DRIVER: "embedded" } });

test("the printed link sets up the first admin, once", async (t) => {
  const link = await eventually(() => site.server.output.match(/http:\S+\/setup\/\w+/)[0]);
  const page = await site.visitor(t);
  await page.goto(link);
  await assertAccessible(page);
  await page.getByLabel("Username").fill("Root");
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Create the admin" }).click();
  await page.getByRole("link", { name: "Admin" }).waitFor();

  const second = await page.goto(link);
  assert.equal(second.status(), 404);
  await page.getByText("This link has been used").waitFor();
  await assertAccessible(page);
});

test("a new user chooses a password, signs out and in, and makes a token", async (t) => {
  const page = await site.visitor(t);
  await page.goto(await site.server.command(["user", "add", "--role", "student", "ana"]));
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await page.locator("#account-menu summary").click();
  assert.deepEqual(await page.locator("nav a").allTextContents(), ["Labs", "Classes", "Results"]);
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL("/sign-in");

  await page.goto("/account");
  await screenshot(page, "sign-in");
  await page.getByLabel("Username").fill("ANA");
  await page.getByLabel("Password").fill("not the password");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("do not match").waitFor();
  await assertAccessible(page);
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await page.waitForURL("/account");

  await page.getByLabel("What it is for").fill("<b>script</b>");
  await page.keyboard.press("Enter");
  const token = await page.locator(".copyable code").textContent();
  await page.getByRole("cell", { name: "<b>script</b>" }).waitFor();
  await assertAccessible(page);
  await screenshot(page, "account", { fullPage: true });
  const me = (bearer) => fetch(`${site.server.url}/api/v1/me`, { headers: { Authorization: `Bearer ${bearer}` } });
  assert.equal((await (await me(token)).json()).username, "ana");
  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("cell", { name: "<b>script</b>" }).waitFor({ state: "detached" });
  assert.equal((await me(token)).status, 401);
  assert.equal((await me(await site.server.command(["token", "ana"]))).status, 200);
  await assert.rejects(site.server.command(["token", "nobody"]), /no user called "nobody"/);
});

test("the catalogue is a path in the browser's language, and fits a tablet", async (t) => {
  const page = await site.user(t, "vera", "instructor", { locale: "ru-RU" });
  await page.goto("/");
  assert.equal(await page.locator("h1").textContent(), "Лабораторные");
  const first = await page.locator(".labs h3").first().textContent();
  assert.equal(await page.locator("#suggestion h2").textContent(), first);
  await page.locator("[data-lab=playground] button").waitFor();
  await page.locator("[data-lab=heavy]").getByText("нужны настоящие узлы").waitFor();
  assert.equal(await page.locator("[data-lab=heavy] button").count(), 0);
  await assertAccessible(page);
  await assertFits(page);
  await screenshot(page, "catalogue-ru", { fullPage: true });
  await page.setViewportSize({ width: 768, height: 1024 });
  await assertFits(page);
  await screenshot(page, "catalogue-tablet");

  await page.getByTitle("Тема").click();
  await page.locator("button[value=dark]").click();
  await page.locator("html[data-theme=dark]").waitFor();
  assert.equal(await page.locator("body").evaluate((body) => getComputedStyle(body).colorScheme), "dark");
  await screenshot(page, "catalogue-dark");
});

test("a changed password signs other browsers out, and guessing is slowed", async (t) => {
  const page = await site.user(t, "omar");
  const elsewhere = await site.visitor(t);
  await signIn(elsewhere, "omar");
  await page.goto("/account");
  await page.getByLabel("Current password").fill(password);
  await page.getByLabel("New password").fill("another long one");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  assert.equal((await page.request.get("/api/v1/me")).status(), 200);
  assert.equal((await elsewhere.request.get("/api/v1/me")).status(), 401);

  const statuses = [];
  for (let i = 0; i < 6; i++) {
    statuses.push((await elsewhere.request.post("/sign-in", { form: { username: "omar", password } })).status());
  }
  assert.deepEqual(statuses, [401, 401, 401, 401, 401, 429]);
});
