import { isolateHistory } from "@codemirror/commands";
import { diff, unifiedMergeView } from "@codemirror/merge";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { t } from "../lib/text";
import { type Draft, read, storeDraft, type Version, write } from "./file";
import { editorSetup } from "./setup";

const saveAfterMs = 400;

/** One open file. It saves as the learner types, follows the shell's changes, and overwrites neither. */
export class OpenFile {
  readonly view: EditorView;
  /** What the shell wrote while there were unsaved edits. Nothing is saved until the learner chooses. */
  theirs: Version | undefined;
  /** Why the last try to save or read failed. */
  problem = "";
  private base: Version;
  private readonly comparison = new Compartment();
  private queue: Promise<void> = Promise.resolve();
  private timer = 0;

  constructor(
    readonly path: string,
    draft: Draft,
    private readonly onChange: () => void,
  ) {
    this.base = draft.base;
    const saveNow = () => {
      this.sync();
      return true;
    };
    this.view = new EditorView({
      doc: draft.text,
      extensions: [
        keymap.of([{ key: "Mod-s", run: saveNow }]),
        editorSetup(path, t("learn.editor.label", { path })),
        // Only a line feed ends a line, so a file's carriage returns are kept, and shown.
        EditorState.lineSeparator.of("\n"),
        EditorView.clipboardInputFilter.of((text) => text.replaceAll("\r\n", "\n")),
        this.comparison.of([]),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) this.edited();
          else if (update.focusChanged && this.dirty) this.sync();
        }),
      ],
    });
  }

  get dirty(): boolean {
    return this.text !== this.base.content;
  }

  /** Saves the edits, or takes in what the shell has written. */
  sync(): Promise<void> {
    return this.inTurn(async () => {
      if (this.theirs) return;
      const disk = await read(this.path);
      if (disk.digest !== this.base.digest) this.receive(disk);
      if (this.dirty && !this.theirs) await this.save(this.base.digest);
    });
  }

  /** Ends a conflict with the learner's text. The shell's goes beside it, in a file of its own. */
  keepMine(): Promise<void> {
    return this.inTurn(async () => {
      const disk = await read(this.path);
      const copy = `${this.path}.shell-${disk.digest.slice(0, 6)}`;
      if (disk.digest !== "" && (await read(copy)).digest === "") await write(copy, disk.content, "");
      await this.save(disk.digest);
      this.compare(undefined);
    });
  }

  /** Ends a conflict with the shell's text. Undo brings the learner's back. */
  takeTheirs(): void {
    const theirs = this.theirs;
    this.compare(undefined);
    if (theirs) this.adopt(theirs);
  }

  private get text(): string {
    return this.view.state.sliceDoc();
  }

  private edited(): void {
    clearTimeout(this.timer);
    if (this.dirty) this.timer = setTimeout(() => this.sync(), saveAfterMs);
    this.changed();
  }

  private changed(): void {
    this.onChange();
    storeDraft(this.path, { base: this.base, text: this.text });
  }

  private async save(over: string): Promise<void> {
    this.base = await write(this.path, this.text, over);
  }

  private receive(disk: Version): void {
    if (!this.dirty || disk.content === this.text) this.adopt(disk);
    else if (disk.digest === "") this.base = disk;
    else this.compare(disk);
  }

  /** Changes only what differs, so that the cursor and the scroll stay where they are. */
  private adopt(version: Version): void {
    this.base = version;
    const changes = diff(this.text, version.content, { scanLimit: 500 }).map((c) => ({
      from: c.fromA,
      to: c.toA,
      insert: version.content.slice(c.fromB, c.toB),
    }));
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.changed();
  }

  private compare(theirs: Version | undefined): void {
    this.theirs = theirs;
    const shown = theirs ? unifiedMergeView({ original: theirs.content, mergeControls: false }) : [];
    this.view.dispatch({ effects: this.comparison.reconfigure(shown) });
  }

  /** One call at a time, or a read could be answered with what a later write has replaced. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const finish = (problem: string) => {
      this.problem = problem;
      this.changed();
    };
    this.queue = this.queue.then(work).then(
      () => finish(""),
      (error: Error) => finish(error.message.replaceAll("`", "")),
    );
    return this.queue;
  }
}
