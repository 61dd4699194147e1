// `kindlab demo`, and every dashboard as it looks with a class of 30 in it.
import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { startDemo } from "./harness/demo.mjs";
import { assertAccessible, assertFits, screenshot } from "./harness/index.mjs";

test("the demo shows a synthetic class on every dashboard, and leaves nothing behind", async (t) => {
  const { page, classPath, attention, assignments, folder, stop } = await startDemo(t);
  assert.deepEqual([...new Set(attention.map((call) => call.standing))], ["help", "trouble", "stuck"]);
  const board = `/assignments/${attention[0].assignmentId}`;
  const pages = {
    classes: "/classes",
    overview: classPath,
    people: `${classPath}/people`,
    gradebook: `${classPath}/gradebook`,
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
    await page.emulateMedia({ colorScheme: "dark" });
    await screenshot(page, `demo-${name}`);
    await assertFits(page);
    await assertAccessible(page);
  }
  assert.deepEqual(page.problems, []);

  assert.deepEqual([(await stop())[0], await readdir(folder)], [0, []]);
});
