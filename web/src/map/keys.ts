import type { Tree } from "./tree";

const itemSelector = "[role=treeitem]";

/** The id of the object under an event. */
export function idAt(target: EventTarget | null): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>(itemSelector)?.dataset.id : undefined;
}

/** The keys of an ARIA tree. Enter and Space call open. */
export function enableKeys(tree: Tree, open: (id: string) => void): void {
  tree.element.addEventListener("keydown", (event) => {
    const item = event.target as HTMLElement;
    const id = idAt(item);
    if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
    const all = [...tree.element.querySelectorAll<HTMLElement>(itemSelector)];
    const go = (to: HTMLElement | null | undefined) => to && tree.focus(to);
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => go(all[all.indexOf(item) + 1]),
      ArrowUp: () => go(all[all.indexOf(item) - 1]),
      ArrowRight: () =>
        item.ariaExpanded === "false" ? tree.fold(id, false) : go(item.querySelector<HTMLElement>(itemSelector)),
      ArrowLeft: () =>
        item.ariaExpanded === "true" ? tree.fold(id, true) : go(item.parentElement?.closest<HTMLElement>(itemSelector)),
      Home: () => go(all[0]),
      End: () => go(all.at(-1)),
      Enter: () => open(id),
      " ": () => open(id),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]?.();
  });
}
