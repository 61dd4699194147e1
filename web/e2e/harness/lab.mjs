// The lab page, as a learner works it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { eventually, root } from "./server.mjs";

/** Arguments that add the tests' own labs to the catalogue. */
export const testLabs = ["--labs", join(root, "web", "e2e", "labs")];

export class LabPage {
  marks = 0;

  constructor(page) {
    this.page = page;
  }

  /** Starts a lab from the catalogue, and waits for the shell's prompt. */
  static async start(page, id) {
    await page.goto("/");
    await page.locator(`[data-lab="${id}"] button`).click();
    return await new LabPage(page).ready();
  }

  async ready() {
    await this.sees(/learner:.*\$/);
    this.api = `/api/v1${new URL(this.page.url()).pathname}`;
    return this;
  }

  async screen() {
    const rows = await this.page.locator(".screen.active .xterm-rows > div").allTextContents();
    return rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd()).join("\n");
  }

  sees(pattern) {
    return eventually(async () => assert.match(await this.screen(), pattern));
  }

  /** Types a line at the keyboard, key by key. */
  async type(line) {
    await this.page.locator(".screen.active textarea").focus();
    await this.page.keyboard.type(`${line}\n`);
  }

  /** Enters a command and waits for it to end. */
  async run(command) {
    await this.page.locator(".screen.active textarea").focus();
    await this.page.keyboard.insertText(`${command}; echo done-$((${++this.marks}))`);
    await this.page.keyboard.press("Enter");
    await this.sees(new RegExp(`done-${this.marks}\\b`));
  }

  async file(path) {
    const response = await this.page.request.get(`${this.api}/file`, { params: { path } });
    return (await response.json()).content;
  }

  step(id, state) {
    return this.page.locator(`[data-step="${id}"]${state ? `[data-state="${state}"]` : ""}`);
  }

  /** A check of a step that is open. */
  check(id, state) {
    return this.page.locator(`.working [data-check="${id}"]${state ? `[data-state="${state}"]` : ""}`);
  }

  /** Picks choices by id, or types a text, and sends the answer. */
  async answer(id, value) {
    const form = this.check(id).locator("form");
    if (Array.isArray(value)) for (const choice of value) await form.locator(`[value="${choice}"]`).check();
    else await form.getByRole("textbox").fill(value);
    await form.getByRole("button").click();
  }

  /** Chooses an item of the Actions menu, and confirms it. */
  async act(name) {
    await this.page.locator("#lab-menu summary").click();
    await this.page.locator("#lab-menu").getByRole("button", { name }).click();
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  /** Frees the sandbox for the next test. */
  async stop() {
    assert.ok((await this.page.request.delete(`${this.api}/sandbox`)).ok());
  }
}
