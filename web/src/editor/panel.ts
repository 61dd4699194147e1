import { attemptId } from "../lab/attempt";
import { find, make, on } from "../lib/dom";
import { morph } from "../lib/live";
import { t } from "../lib/text";
import { report } from "../lib/toast";
import { OpenFile } from "./document";
import { list, loadDraft, read, unedited, write } from "./file";

const pollMs = 1500;
const lastFileKey = `kindlab-file-${attemptId}`;

/** The list of the home's files, and the one being edited. */
class EditorPanel {
  private readonly open = new Map<string, OpenFile>();
  private current: OpenFile | undefined;
  private paths: string[] = [];

  constructor() {
    on("click", "[data-file]", (button) => this.edit(button.dataset.file ?? "").catch(report));
    on("submit", "#new-file", (form: HTMLFormElement, event) => {
      event.preventDefault();
      this.create(String(new FormData(form).get("path")).trim()).then(() => form.reset(), report);
    });
    // Until now the browser would have sent the form itself, and left the page.
    find("#new-file").hidden = false;
    find("#keep-mine").onclick = () => this.current?.keepMine().then(() => this.current?.view.focus());
    find("#take-theirs").onclick = () => {
      this.current?.takeTheirs();
      this.current?.view.focus();
    };
    window.addEventListener("beforeunload", (event) => {
      if ([...this.open.values()].some((file) => file.dirty)) event.preventDefault();
    });
    this.poll();
  }

  private async poll(): Promise<void> {
    const watching = !document.hidden && !find("#editor-panel").hidden;
    if (document.body.dataset.sandbox === "ready") {
      const due = [...this.open.values()].filter((file) => file.dirty || (watching && file === this.current));
      await Promise.all(due.map((file) => file.sync()));
      // A failure shows on the open file, and the next poll tries again.
      if (watching) await this.refresh().catch(() => {});
    }
    setTimeout(() => this.poll(), pollMs);
  }

  private async refresh(): Promise<void> {
    this.paths = await list();
    this.draw();
    const last = sessionStorage.getItem(lastFileKey);
    if (last && !this.current) await this.show(last);
  }

  private async create(path: string): Promise<void> {
    if ((await read(path)).digest === "") await write(path, "", "");
    await this.edit(path);
  }

  private async edit(path: string): Promise<void> {
    await this.show(path);
    this.current?.view.focus();
  }

  private async show(path: string): Promise<void> {
    if (!this.open.has(path)) {
      const draft = loadDraft(path) ?? unedited(await read(path));
      if (!this.open.has(path)) this.open.set(path, new OpenFile(path, draft, () => this.draw()));
    }
    const file = this.open.get(path) as OpenFile;
    this.current = file;
    sessionStorage.setItem(lastFileKey, path);
    find("#code").replaceChildren(file.view.dom);
    this.draw();
    file.sync();
  }

  private draw(): void {
    const file = this.current;
    const hidden = (path: string) => Number(path.startsWith("."));
    const paths = [...new Set([...this.paths, ...this.open.keys()])].sort(
      (a, b) => hidden(a) - hidden(b) || a.localeCompare(b),
    );
    const buttons = paths.map((path) => {
      const attributes = { "data-file": path, title: path, "aria-current": String(path === file?.path) };
      return make("button", attributes, this.open.get(path)?.dirty ? `${path} •` : path);
    });
    morph(find("#file-list"), make("div", {}, ...buttons));
    find("#no-file").hidden = file !== undefined;
    find("#code").hidden = file === undefined;
    find("#conflict").hidden = !file?.theirs;
    find("#save-state").textContent = file ? saveState(file) : "";
  }
}

function saveState(file: OpenFile): string {
  if (!file.dirty) return file.problem || t("learn.editor.saved");
  return file.problem || file.theirs ? t("learn.editor.unsaved", { reason: file.problem }) : t("learn.editor.saving");
}

// The page imports this module when the editor is first shown.
new EditorPanel();
