import { api } from "../lib/api";
import { confirmed } from "../lib/confirm";
import { find, make, on } from "../lib/dom";
import { t } from "../lib/text";
import { report, toast } from "../lib/toast";
import { fontLoaded } from "../terminal/screen";
import { attemptApi, attemptId } from "./attempt";
import { Tab } from "./tab";

const activeKey = `kindlab-tab-${attemptId}`;
const screenReaderKey = "kindlab-screen-reader";

/** The terminal's tabs. Their shells live in the sandbox, so a new page finds them all again. */
export class Terminals {
  private readonly tabs = new Map<string, Tab>();
  private readonly add = find("#new-tab");
  private readonly screenReader = find<HTMLInputElement>("#screen-reader");
  private active = "";
  /** Counts changes of sandbox, so that an answer about an old one is ignored. */
  private generation = 0;

  constructor() {
    this.add.onclick = () => {
      let number = 1;
      while (this.tabs.has(String(number))) number++;
      this.open(String(number));
      this.focus();
    };
    on("click", "[data-show-tab]", (button) => {
      this.show(button.dataset.showTab ?? "");
      this.focus();
    });
    on("click", "[data-close-tab]", (button) => this.close(button.dataset.closeTab ?? "", button.ariaLabel ?? ""));
    this.screenReader.checked = localStorage.getItem(screenReaderKey) === "true";
    this.screenReader.onchange = () => {
      localStorage.setItem(screenReaderKey, String(this.screenReader.checked));
      for (const { term } of this.tabs.values()) term.options.screenReaderMode = this.screenReader.checked;
    };
  }

  /** Joins the tabs of a sandbox that has become ready. */
  async connect(): Promise<void> {
    const generation = ++this.generation;
    const wanted = sessionStorage.getItem(activeKey) ?? "";
    const known = api<{ tabs: string[] }>("GET", `${attemptApi}/tabs`).catch(() => ({ tabs: [] as string[] }));
    const [{ tabs }] = await Promise.all([known, fontLoaded]);
    if (generation !== this.generation) return;
    for (const name of tabs.length > 0 ? tabs : ["1"]) this.open(name);
    this.show(this.tabs.has(wanted) ? wanted : (tabs[0] ?? "1"));
    if (document.activeElement === document.body && matchMedia("(pointer: fine)").matches) this.focus();
  }

  disconnect(): void {
    this.generation++;
    for (const tab of this.tabs.values()) tab.dispose();
    this.tabs.clear();
    this.draw();
  }

  /** Cuts short the wait of tabs that lost their connection. */
  reconnect(): void {
    for (const tab of this.tabs.values()) tab.socket.reconnect();
  }

  focus(): void {
    (this.tabs.get(this.active)?.term ?? document.querySelector<HTMLElement>("#resume"))?.focus();
  }

  run(text: string): void {
    const tab = this.tabs.get(this.active);
    if (tab) tab.run(text);
    else toast(t("learn.not_ready"), "danger");
  }

  private open(name: string): void {
    const tab = new Tab(name, find("#terminals"), (status) => {
      if (status === "closed") this.remove(name);
      else this.showLink();
    });
    tab.term.options.screenReaderMode = this.screenReader.checked;
    this.tabs.set(name, tab);
    this.show(name);
  }

  private async close(name: string, label: string): Promise<void> {
    if (this.tabs.get(name)?.busy && !(await confirmed(t("learn.close_tab_confirm"), label))) return;
    await api("DELETE", `${attemptApi}/tabs/${name}`).then(() => this.remove(name), report);
    this.focus();
  }

  private remove(name: string): void {
    const hadFocus = this.tabs.get(name)?.element.contains(document.activeElement);
    this.tabs.get(name)?.dispose();
    this.tabs.delete(name);
    this.show(this.tabs.has(this.active) ? this.active : ([...this.tabs.keys()].at(-1) ?? ""));
    if (hadFocus) this.focus();
  }

  private show(name: string): void {
    this.active = name;
    sessionStorage.setItem(activeKey, name);
    for (const [other, tab] of this.tabs) tab.element.classList.toggle("active", other === name);
    this.draw();
  }

  private showLink(): void {
    find("#terminal-lost").hidden = this.tabs.get(this.active)?.socket.status !== "reconnecting";
  }

  private draw(): void {
    const items = [...this.tabs.keys()].map((number) => {
      const pressed = { class: "tool-tab", "data-show-tab": number, "aria-pressed": String(number === this.active) };
      const item = make("span", {}, make("button", pressed, t("learn.terminal", { number })));
      const closer = { class: "close-tab", "data-close-tab": number, "aria-label": t("learn.close_tab", { number }) };
      if (this.tabs.size > 1) item.append(make("button", closer, "×"));
      return item;
    });
    find("#tabs").replaceChildren(...items);
    this.add.hidden = document.body.dataset.sandbox !== "ready" || this.tabs.size >= Number(this.add.dataset.max);
    this.showLink();
  }
}
