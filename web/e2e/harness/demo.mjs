// Runs `kindlab demo`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, newPage } from "./browser.mjs";
import { eventually, root } from "./server.mjs";

/** Gives a page that is signed in to a demo, which ends with the test. folder is the demo's TMPDIR. */
export async function startDemo(t, pageOptions) {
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
  await eventually(() => assert.ok(demo.exitCode !== null || /Ctrl-C/.test(output), "the demo has not started"));
  assert.equal(demo.exitCode, null, "the demo ended by itself");
  const home = new URL(output.match(/http\S+/)[0]);
  const page = await newPage(browser, home.origin, pageOptions);
  await page.request.post("/sign-in", { form: { username: "demo", password: output.match(/password: (\S+)/)[1] } });
  const overview = await (await page.request.get(`/api/v1${home.pathname}/overview`)).json();
  const stop = () => demo.kill("SIGINT") && exited;
  return { page, classPath: home.pathname, ...overview, folder, stop };
}
