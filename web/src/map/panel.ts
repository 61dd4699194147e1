import { find, on } from "../lib/dom";
import { follow } from "../lib/live";
import { t } from "../lib/text";
import { Detail } from "./detail";
import { enableKeys, idAt } from "./keys";
import { Lens } from "./lens";
import { Links } from "./links";
import { type MapNode, Model, type Ref, type Update } from "./model";
import { Tree } from "./tree";

/** The map: it follows the cluster while it can be seen, and joins the tree, the lens and the detail. */
export class Panel {
  private readonly model = new Model();
  private readonly tree = new Tree(this.model);
  private readonly links = new Links(this.model, this.tree);
  private readonly lens: Lens;
  private readonly detail: Detail;
  private readonly system = find<HTMLInputElement>("#map-system");
  private readonly url: string;
  private stop?: () => void;
  /** Whether the model is the cluster as it is now. */
  private current = false;
  private hovered?: string;
  private chosen?: HTMLElement | null;
  /** Asked for by a check before the picture had come. */
  private sought?: Ref;

  constructor(private readonly element: HTMLElement) {
    this.url = element.dataset.api ?? "";
    this.lens = new Lens(this.url, this.model, () => this.render());
    this.detail = new Detail(this.url, this.model);
    this.listen();
    // Hiding the panel resizes it too.
    new ResizeObserver(() => {
      this.connect();
      this.drawLinks();
    }).observe(find("#map-scroll"));
    document.addEventListener("lab:sandbox", () => this.connect());
    document.addEventListener("lab:locate", (event) => this.locate((event as CustomEvent<Ref>).detail));
  }

  private listen(): void {
    const tree = this.tree.element;
    enableKeys(this.tree, (id) => {
      this.open(id);
      find("#map-detail-body").focus();
    });
    on("click", ".map-chip", (chip) => this.open(idAt(chip)));
    on("click", ".map-fold", (fold) => this.tree.fold(idAt(fold) ?? ""));
    on("click", "[data-go]", (button) => this.open(button.dataset.go, true));
    on("click", "#map-detail-close", () => this.close());
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.detail.ref && this.close());
    this.system.addEventListener("change", () => this.render());
    for (const type of ["pointerover", "pointerleave"]) {
      tree.addEventListener(type, ({ target }) => {
        this.hovered = idAt((target as Element).closest(".map-chip"));
        this.drawLinks();
      });
    }
    for (const type of ["focusin", "focusout", "keyup", "click"]) {
      tree.addEventListener(type, () => requestAnimationFrame(() => this.drawLinks()));
    }
  }

  private connect(): void {
    const running = document.body.dataset.sandbox === "ready";
    const wanted = running && this.element.checkVisibility();
    if (wanted && !this.stop) {
      if (this.model.nodes.size === 0) this.note(t("map.connecting"));
      const lost = (up: boolean) => up || this.note(t("map.connecting"));
      this.stop = follow<Update>(this.url, (update) => this.apply(update), lost);
    } else if (!wanted) {
      this.stop?.();
      this.stop = undefined;
      this.current = false;
    }
    if (!running) {
      this.model.apply({ reset: true });
      this.model.verdicts = {};
      this.detail.close();
      this.render();
      this.note(t("map.asleep"));
    }
  }

  private apply(update: Update): void {
    const start = performance.now();
    this.current = true;
    this.note(update.omitted ? t("map.omitted", { count: update.omitted }) : "");
    if (!update.reset && !update.put && !update.drop) return;
    const relabelled = update.put?.some((n) => JSON.stringify(n.labels ?? {}) !== JSON.stringify(this.labelsOf(n)));
    this.model.apply(update);
    this.render();
    if (relabelled || update.reset) this.lens.refresh();
    if (this.sought) this.locate(this.sought);
    performance.clearMeasures("map");
    performance.measure("map", { start });
  }

  /** undefined for an object that is new. */
  private labelsOf({ id }: MapNode): Record<string, string> | undefined {
    const known = this.model.nodes.get(id);
    return known && (known.labels ?? {});
  }

  private note(text: string): void {
    const note = find("#map-note");
    if (note.textContent !== text) note.textContent = text;
  }

  private render(): void {
    this.tree.showSystem = this.system.checked;
    this.tree.render();
    this.lens.summarize(this.system.checked);
    this.detail.renderFacts();
    const chosen = this.tree.chip(this.opened() ?? "")?.parentElement;
    if (chosen !== this.chosen) {
      this.chosen?.removeAttribute("aria-selected");
      chosen?.setAttribute("aria-selected", "true");
      this.chosen = chosen;
    }
    this.drawLinks();
  }

  private opened(): string | undefined {
    return this.detail.ref && this.model.find(this.detail.ref)?.id;
  }

  private drawLinks(): void {
    this.links.show(this.hovered ?? idAt(document.activeElement) ?? this.opened());
  }

  private open(id = "", reveal = false): void {
    const node = this.model.nodes.get(id);
    if (!node) return;
    this.tree.pointed = undefined;
    this.detail.open(node);
    if (reveal) this.tree.reveal(node);
    this.render();
    this.tree.chip(id)?.scrollIntoView({ block: "nearest" });
  }

  private close(): void {
    this.detail.close();
    this.render();
    this.tree.focus();
  }

  /** Points at a failing check's object. One of a kind that is not drawn is shown in the detail. */
  private locate(ref: Ref): void {
    this.sought = this.current ? undefined : ref;
    if (this.sought) return;
    const node = this.model.find(ref);
    this.tree.pointed = node?.id;
    this.system.checked ||= !!node?.system;
    if (!node) this.detail.open(ref);
    this.render();
    if (node) this.tree.reveal(node);
    else find("#map-detail-body").focus();
  }
}
