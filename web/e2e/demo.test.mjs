// `kindlab demo`, and every dashboard as it looks with a class of 30 in it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { launch, newPage } from "./harness/browser.mjs";
import { assertAccessible, assertFits, eventually, root, screenshot } from "./harness/index.mjs";

test("the demo shows a synthetic class on every dashboard, and leaves nothing behind", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "kindlab-e2e-"));
  const demo = spawn(join(root, "bin", "kindlab"), ["demo", "--listen", "127.0.0.1:0", "--driver", "embedded"], {
    env: { ...process.env, TMPDIR: folder },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(demo, "close");
  const browser = await launch();
  t.after(async () => {
    demo.kill("SIGINT");
    await Promise.all([exited, browser.close()]);
    await rm(folder, { recursive: true });
  });
  let output = "";
  demo.stdout.on("data", (data) => {
    output += data;
  });
  await eventually(() => assert.match(output, /Ctrl-C/));
  const home = new URL(output.match(/http\S+/)[0]);
  const page = await newPage(browser, home.origin);
  await page.request.post("/sign-in", { form: { username: "demo", password: output.match(/password: (\S+)/)[1] } });

  const { attention, assignments } = await (await page.request.get(`/api/v1${home.pathname}/overview`)).json();
  assert.deepEqual([...new Set(attention.map((call) => call.standing))], ["help", "trouble", "stuck"]);
  const board = `/assignments/${attention[0].assignmentId}`;
  const pages = {
    classes: "/classes",
    overview: home.pathname,
    people: `${home.pathname}/people`,
    gradebook: `${home.pathname}/gradebook`,
    board,
    stats: `${board}/stats`,
    student: `${board}/students/${attention[0].id}`,
    exam: `/assignments/${assignments.find((a) => a.mode === "exam").id}`,
  };
  for (const [name, path] of Object.entries(pages)) {
    // Russian has the longest words.
    await page.goto(`${path}?lang=ru`);
    await page.getByText("Синтетические данные").waitFor();
    if (name === "student") await page.locator(".xterm-rows", { hasText: "Synthetic recording" }).waitFor();
    assert.doesNotMatch(await page.locator("main").innerHTML(), /\b(classes|classroom|check)\.[a-z]+\b|<no value>/);
    await screenshot(page, `demo-${name}`);
    await assertFits(page);
    await assertAccessible(page);
  }
  assert.deepEqual(page.problems, []);

  demo.kill("SIGINT");
  assert.deepEqual([(await exited)[0], await readdir(folder)], [0, []]);
});
