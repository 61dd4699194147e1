import { find, make } from "../lib/dom";
import { type Face, faceOf, paint, sameFace } from "./chip";
import { icon } from "./marks";
import type { MapNode, Model } from "./model";

/** Past this many siblings under an owner, each shrinks to one line. */
const crowd = 12;

interface Item {
  element: HTMLElement;
  chip: HTMLElement;
  group?: HTMLElement;
  face?: Face;
}

/** The owner trees, as an ARIA tree. Each object keeps its element for life, wherever it moves. */
export class Tree {
  readonly element = find("#map-tree");
  showSystem = false;
  /** The object that a failing check is about. */
  pointed?: string;
  private readonly items = new Map<string, Item>();
  private readonly folded = new Set<string>();
  /** The one item that Tab reaches. */
  private stop?: HTMLElement;

  constructor(private readonly model: Model) {
    this.element.addEventListener("focusin", (event) => this.setStop(event.target as HTMLElement));
  }

  /** Brings the page into line with the model, touching only what differs. */
  render(): void {
    const focused = this.element.contains(document.activeElement) ? this.stop : undefined;
    const fallback = focused?.parentElement?.closest<HTMLElement>("[role=treeitem]");
    const moving = this.aboutToMove();
    const first = this.items.size === 0;
    const known = new Set(this.items.keys());

    for (const [id, item] of this.items) {
      if (this.model.nodes.has(id)) continue;
      item.element.remove();
      this.items.delete(id);
      this.folded.delete(id);
    }
    const namespaces = this.model.children.get("") ?? [];
    this.arrange(this.element, this.showSystem ? namespaces : namespaces.filter((n) => !n.system));
    this.element.hidden = this.element.childElementCount === 0;

    if (!this.stop?.isConnected)
      this.setStop(fallback?.isConnected ? fallback : (this.element.firstElementChild as HTMLElement));
    if (focused && document.activeElement !== this.stop) this.stop?.focus({ preventScroll: true });
    const born = [...this.items].filter(([id]) => !known.has(id)).map(([, item]) => item.chip);
    if (!first) animate(moving, born);
  }

  chip(id: string): HTMLElement | undefined {
    const chip = this.items.get(id)?.chip;
    return chip?.isConnected ? chip : undefined;
  }

  fold(id: string, folded = !this.folded.has(id)): void {
    if (folded) this.folded.add(id);
    else this.folded.delete(id);
    this.render();
  }

  /** Unfolds whatever hides the object, and moves to it. */
  reveal(node: MapNode): void {
    for (let id = node.parent; id; id = this.model.nodes.get(id)?.parent) this.folded.delete(id);
    this.render();
    this.focus(this.items.get(node.id)?.element);
  }

  /** Scrolls to the chip, not to the item, which holds all that it owns. */
  focus(item: HTMLElement | null | undefined = this.stop): void {
    item?.focus({ preventScroll: true });
    item?.firstElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private setStop(item: HTMLElement | null): void {
    if (this.stop) this.stop.tabIndex = -1;
    this.stop = item ?? undefined;
    if (item) item.tabIndex = 0;
  }

  private arrange(list: HTMLElement, nodes: MapNode[]): void {
    const wanted = nodes.map((node) => this.update(node));
    const keep = new Set<Element>(wanted);
    for (const child of [...list.children]) if (!keep.has(child)) child.remove();
    let next = list.firstElementChild;
    for (const element of wanted) {
      if (element === next) next = next.nextElementSibling;
      else list.insertBefore(element, next);
    }
  }

  private update(node: MapNode): HTMLElement {
    const item = this.items.get(node.id) ?? this.create(node);
    const face = faceOf(this.model, node, node.id === this.pointed);
    if (!sameFace(item.face, face)) paint(item.chip, face);
    item.face = face;

    const children = this.model.children.get(node.id) ?? [];
    if (children.length === 0) {
      if (item.group) item.element.replaceChildren(item.chip);
      item.group = undefined;
      item.element.ariaExpanded = null;
      return item.element;
    }
    if (!item.group) {
      item.group = make("ul", { role: "group" });
      item.element.append(make("span", { class: "map-fold", "aria-hidden": "true" }, icon("fold")), item.group);
    }
    const open = !this.folded.has(node.id);
    if (item.element.ariaExpanded !== String(open)) item.element.ariaExpanded = String(open);
    if (!open) find(".map-fold", item.element).dataset.count = String(children.length);
    item.group.classList.toggle("crowded", node.kind !== "Namespace" && children.length > crowd);
    this.arrange(item.group, open ? children : []);
    return item.element;
  }

  private create(node: MapNode): Item {
    const chip = make("div", { class: "map-chip" });
    const attributes = {
      role: "treeitem",
      tabindex: "-1",
      "data-id": node.id,
      "data-kind": node.kind,
      "data-name": node.name,
    };
    const item = { chip, element: make("li", attributes, chip) };
    this.items.set(node.id, item);
    return item;
  }

  /** Takes out the items whose owner has changed, since an owner may now belong inside one. It gives where they were. */
  private aboutToMove(): Map<HTMLElement, DOMRect> {
    const movers = [...this.items].filter(([id, item]) => {
      const node = this.model.nodes.get(id);
      return node && node.parent !== item.face?.node.parent && item.element.isConnected;
    });
    const places = new Map(movers.map(([, item]) => [item.chip, item.chip.getBoundingClientRect()]));
    for (const [, item] of movers) item.element.remove();
    return places;
  }
}

/** Lets the eye follow an object to its new owner, and notice a new one. Dozens at once would only be noise. */
function animate(moved: Map<HTMLElement, DOMRect>, born: HTMLElement[]): void {
  if (moved.size + born.length > 30 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moves = [...moved].map(([chip, from]) => [chip, from, chip.getBoundingClientRect()] as const);
  for (const [chip, from, to] of moves) {
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    chip.animate({ translate, zIndex: [3, 3] }, { duration: 700, easing: "ease-in-out" });
  }
  for (const chip of born) chip.animate({ opacity: [0, 1], scale: [0.85, 1] }, { duration: 400, easing: "ease-out" });
}
