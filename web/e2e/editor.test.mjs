import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { assertAccessible, eventually, screenshot, stage, useSite } from "./harness/index.mjs";
import { LabPage, testLabs } from "./harness/lab.mjs";

const site = useSite({ args: testLabs });

test("the editor", async (t) => {
  const page = await site.user(t, "ana");
  const lab = await LabPage.start(page, "tour");
  const code = page.locator(".cm-content");
  const holds = (path, content) => eventually(async () => assert.equal(await lab.file(path), content));
  const append = async (text) => {
    await code.focus();
    await page.keyboard.press("Control+End");
    await page.keyboard.type(text);
  };
  /** Runs something while the editor cannot reach the server, so that its edits stay unsaved. */
  const cutOff = async (meanwhile) => {
    await page.route("**/file?*", (route) => route.abort());
    await page.route("**/file", (route) => route.abort());
    await meanwhile();
    await page.unrouteAll();
  };
  await page.getByRole("button", { name: "Editor" }).click();

  await stage(t, "saves what is typed, and shows what the shell writes", async () => {
    await page.getByLabel("Name of a new file").fill("pods/a b.yaml");
    await page.keyboard.press("Enter");
    await append("name: один\n");
    await holds("pods/a b.yaml", "name: один\n");
    await lab.run("echo 'shell: 1' >> pods/a*");
    await code.getByText("shell").waitFor();
  });

  await stage(t, "loses neither side when both change the file", async () => {
    await cutOff(async () => {
      await append("mine: 2");
      await lab.run("echo 'shell: 2' >> pods/a*");
      await page.getByText("Not saved yet").waitFor();
    });
    await page.getByText("The shell changed this file").waitFor();
    assert.equal(await lab.file("pods/a b.yaml"), "name: один\nshell: 1\nshell: 2\n");
    await assertAccessible(page);
    await screenshot(page, "conflict");
    await page.getByRole("button", { name: "Save mine" }).click();
    await holds("pods/a b.yaml", "name: один\nshell: 1\nmine: 2");
    const copy = await page.locator("[data-file*='.shell-']").getAttribute("data-file");
    assert.equal(await lab.file(copy), "name: один\nshell: 1\nshell: 2\n");
  });

  await stage(t, "keeps unsaved edits across a reload", async () => {
    page.once("dialog", (dialog) => dialog.accept());
    await cutOff(async () => {
      await append("3");
      await page.reload();
    });
    await holds("pods/a b.yaml", "name: один\nshell: 1\nmine: 23");
    await lab.ready();
  });

  await stage(t, "can take the shell's side, and undo that", async () => {
    await cutOff(async () => {
      await append("4");
      await lab.run("echo theirs > pods/*.yaml");
    });
    await page.getByRole("button", { name: "Use the shell's" }).click();
    assert.equal((await code.innerText()).trim(), "theirs");
    await page.keyboard.press("Control+z");
    await holds("pods/a b.yaml", "name: один\nshell: 1\nmine: 234");
  });

  await stage(t, "keeps a file's own line ends, and refuses one that is not text", async () => {
    await lab.run(String.raw`printf '\xef\xbb\xbfa\r\nb\r\n' > dos.txt; printf 'caf\xe9' > latin.txt`);
    await page.getByRole("button", { name: "latin.txt" }).click();
    await page.getByText("latin.txt is not UTF-8 text").waitFor();
    await page.getByRole("button", { name: "dos.txt" }).click();
    await page.getByLabel("Contents of dos.txt").waitFor();
    await append("c");
    await holds("dos.txt", "\ufeffa\r\nb\r\nc");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(".cm-content:focus").count(), 0);
  });

  await stage(t, "and all the files download", async () => {
    await page.locator("#lab-menu summary").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download my files").click()]);
    assert.equal(download.suggestedFilename(), "tour-files.tar.gz");
    const saved = execFileSync("tar", ["-xzOf", await download.path(), "--wildcards", "*dos.txt"]);
    assert.equal(saved.toString(), "\ufeffa\r\nb\r\nc");
  });

  await stage(t, "searches in the reader's language", async () => {
    await page.goto(`${page.url()}?lang=ru`);
    await lab.ready();
    await code.press("Control+f");
    await page.getByPlaceholder("Найти").waitFor();
    await assertAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await screenshot(page, "editor-search");
  });
});
