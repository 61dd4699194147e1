// A shipped lab from its first step to its last, from what the page says alone. It also runs with KINDLAB_DRIVER=kind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { screenshot, useSite } from "./harness/index.mjs";
import { LabPage } from "./harness/lab.mjs";

const site = useSite();

test("a learner completes metadata-contract in the terminal, with a wrong try first", async (t) => {
  const page = await site.user(t, "ana");
  const lab = await LabPage.start(page, "metadata-contract");
  /** Waits for a step to open, and reads this attempt's values from its text. */
  const open = async (id, ...patterns) => {
    const text = await lab.step(id, "open").locator(".prose").first().textContent();
    return patterns.map((pattern) => text.match(pattern)[1]);
  };

  const [team, stage] = await open("namespace", /example\.com\/team=(\w+)/, /the value is (\w+)/);
  await lab.check("environment", "fail").waitFor();
  await lab.type(`kubectl label namespace ${team} example.com/team=${team} example.com/environment=wrong`);
  const failing = page.locator(".working .check[data-state=fail]", { hasText: "wrong" });
  await failing.locator(".observed", { hasText: "wrong" }).waitFor();
  assert.match(await failing.locator(".expected").textContent(), new RegExp(stage));
  assert.equal(await lab.step("validate").getAttribute("data-state"), "locked");
  await screenshot(page, "wrong-try");
  await lab.type(`kubectl label namespace ${team} example.com/environment=${stage} --overwrite`);

  await open("validate");
  await page.locator("#guide-scroll").evaluate((pane) => pane.scrollTo(0, 0));
  await page.locator("#standing[data-ahead]").waitFor();
  await screenshot(page, "step-ahead");
  await page.locator("#to-current").click();
  await page.locator("#standing:not([data-ahead])").waitFor();
  await lab.run(`kubectl config set-context --current --namespace ${team}`);
  await lab.run("sed -i 's/+build.7//' storefront-web.yaml; k apply -f storefront-web.yaml --dry-run=server");

  await open("apply");
  await lab.run(`k apply --server-side --field-manager=${team}-ci -f storefront-web.yaml`);
  await lab.run("sed 's/component: web/component: frontend/' storefront-web.yaml | k apply --server-side -f -");

  const [version] = await open("taxonomy", /(1\.0\.\d)/);
  const shared = "component=worker,part-of=shop,managed-by=kubectl";
  await lab.run(
    `k label cm storefront-worker app.kubernetes.io/{name=storefront,instance=storefront-eu,version=2.4.0,${shared}}`,
  );
  await lab.run(`k label cm mailer app.kubernetes.io/{name=mailer,instance=mailer-eu,version=${version},${shared}}`);

  const [cost] = await open("prefix", /cost-center=(\d+)/);
  const shop = "cm -l app.kubernetes.io/part-of=shop";
  await lab.run(`k label ${shop} example.com/team=${team} example.com/cost-center=${cost}; lab answer cardinality c`);

  await open("annotate");
  await lab.run(
    `k annotate ${shop} example.com/{owner=${team}@example.com,runbook=https://runbooks.example.com/${team}}`,
  );
  await lab.answer("token", ["a"]);

  await open("limits");
  await lab.step("limits").getByRole("button", { name: "Run" }).click();
  await lab.step("limits").locator(".check[data-state=pass]").first().waitFor();
  await lab.run("k annotate cm mailer example.com/checksum=$sum; lab answer legal d");

  await open("backup");
  await lab.run(`k label ${shop} example.com/backup=daily --overwrite; k annotate ${shop} example.com/backup-`);

  await open("tools");
  await lab.run(
    "clear; k get deploy cache -o yaml | grep -E '^ +(meta.helm.sh/release-name|kubernetes.io/change-cause):'",
  );
  const history = await lab.screen();
  await lab.answer("release", history.match(/release-name: (\w+)/)[1]);
  await lab.answer("ticket", history.match(/ticket (\d+)/)[1]);
  await lab.answer("versioned", ["b"]);

  await open("wrap-up");
  await lab.run(`lab answer which b,d; lab answer rename c; k delete namespace ${team} --wait=false`);

  assert.match(await page.locator("#score").textContent(), /^(\d+) of \1 points$/);
  assert.match(await page.locator("#next-lab").textContent(), /Up next: \w/);
  await page.getByRole("button", { name: "Lab complete" }).click();
  await screenshot(page, "closing");
  await page.locator("#closing").getByRole("link", { name: "All labs" }).click();
  await page.locator("[data-lab=metadata-contract]").getByText("Finished").waitFor();
});
