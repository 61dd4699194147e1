import { FitAddon } from "@xterm/addon-fit";
import { copy } from "../lib/clipboard";
import { make } from "../lib/dom";
import { t } from "../lib/text";
import { toast } from "../lib/toast";
import { newScreen } from "../terminal/screen";
import { type Status, TerminalSocket } from "../terminal/socket";
import { attemptApi } from "./attempt";

/** Ctrl-E and Ctrl-U set aside a half-typed line. Ctrl-Y brings it back. */
const clearLine = "\x05\x15";

/** One terminal, joined to its shell. */
export class Tab {
  readonly term = newScreen();
  readonly socket: TerminalSocket;
  readonly element = make("div", { class: "screen" });
  private readonly observer: ResizeObserver;

  constructor(name: string, parent: HTMLElement, onStatus: (status: Status) => void) {
    const fit = new FitAddon();
    const refit = () => this.element.clientHeight > 0 && fit.fit();
    this.element.dataset.tab = name;
    parent.append(this.element);
    this.term.loadAddon(fit);
    this.term.open(this.element);
    this.term.textarea?.setAttribute("aria-label", t("learn.terminal_input"));
    this.term.attachCustomKeyEventHandler((event) => this.isForShell(event));
    refit();
    this.observer = new ResizeObserver(refit);
    this.observer.observe(this.element);
    this.socket = new TerminalSocket(this.term, { url: `${attemptApi}/terminal`, tab: name, onStatus });
  }

  /** Whether a full-screen program such as vi is open. */
  get busy(): boolean {
    return this.term.buffer.active.type === "alternate";
  }

  /** Runs a block as a paste, so that its tabs do not complete and its later lines are not eaten as input. */
  run(text: string): void {
    if (this.busy || this.socket.status === "reconnecting") {
      toast(t(this.busy ? "learn.busy" : "learn.not_ready"), "danger");
      return;
    }
    if (this.term.modes.bracketedPasteMode) this.socket.send(clearLine);
    this.term.paste(text.replace(/\n$/, ""));
    this.term.input("\r");
    this.term.focus();
  }

  dispose(): void {
    this.observer.disconnect();
    this.socket.dispose();
    this.term.dispose();
    this.element.remove();
  }

  /** Leaves to the browser the keys that leave the terminal, and those that copy and paste. */
  private isForShell(event: KeyboardEvent): boolean {
    if (event.key === "F6" || (event.key === "Tab" && event.shiftKey)) return false;
    if (!event.ctrlKey || event.altKey || navigator.userAgent.includes("Mac OS")) return true;
    // On a Cyrillic layout the key is not a Latin letter, and its place tells which it is.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (letter === "V") return false;
    if (letter !== "C" || event.type !== "keydown" || !this.term.hasSelection()) return true;
    event.preventDefault();
    copy(this.term.getSelection());
    this.term.clearSelection();
    return false;
  }
}
