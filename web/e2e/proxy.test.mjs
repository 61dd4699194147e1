// Over TLS: through a real nginx, configured by the text of docs/operator/proxy.md, and directly.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, freePort, password, root, useSite } from "./harness/index.mjs";
import { LabPage, testLabs } from "./harness/lab.mjs";
import { Server } from "./harness/server.mjs";

const folder = await mkdtemp(join(tmpdir(), "kindlab-tls-"));
const [cert, key] = [join(folder, "fullchain.pem"), join(folder, "privkey.pem")];
const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost".split(" ");
execFileSync("openssl", [...request, "-out", cert, "-keyout", key], { stdio: "pipe" });
after(() => rm(folder, { recursive: true }));

const port = await freePort();
const external = `https://127.0.0.1:${port}`;
const site = useSite({ args: [...testLabs, "--external-url", external, "--trusted-proxies", "127.0.0.1"] });

async function startNginx(t) {
  const manual = await readFile(join(root, "docs", "operator", "proxy.md"), "utf8");
  const config = manual
    .match(/```nginx\n(.*?)```/s)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("http://127.0.0.1:8080", site.server.url)
    .replaceAll("/etc/kindlab", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const whole = `daemon off; master_process off; pid nginx.pid; events {} http { ${temporary.join(" ")}\n${config} }`;
  await writeFile(join(folder, "nginx.conf"), whole);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  await once(nginx, "spawn");
  t.after(() => nginx.kill() && once(nginx, "exit"));
}

async function claim(page, link) {
  await eventually(() => page.goto(link));
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await page.locator("#account-menu").waitFor();
  const [cookie] = await page.context().cookies();
  assert.deepEqual([cookie.name, cookie.secure], ["__Host-kindlab_session", true]);
}

test("the terminal and live checks work through nginx", async (t) => {
  const page = await site.visitor(t, { baseURL: external, ignoreHTTPSErrors: true });
  await startNginx(t);
  const link = await site.server.command(["user", "add", "ana"]);
  assert.ok(link.startsWith(`${external}/`), link);
  await claim(page, link);
  const lab = await LabPage.start(page, "tour");
  await page.getByRole("button", { name: "Continue" }).click();
  await lab.check("labelled", "fail").waitFor();
  await lab.run("k create cm settings; k label cm settings tier=web");
  await lab.step("label", "passed").waitFor();
});

test("kindlab serves TLS itself, from files", async (t) => {
  const page = await site.visitor(t, { ignoreHTTPSErrors: true });
  const server = await Server.start({ args: ["--tls-cert", cert, "--tls-key", key] });
  t.after(() => server.close());
  const link = await server.command(["user", "add", "ana"]);
  assert.match(link, /^https:/);
  await claim(page, link);
});
