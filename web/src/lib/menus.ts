import { find, on } from "./dom";

/** Opens and closes dialogs and menus as people expect. */
export function enhanceMenus(): void {
  on("click", "[data-open]", (button) => find<HTMLDialogElement>(`#${button.dataset.open}`).showModal());
  on("click", "dialog [data-close]", (button) => button.closest("dialog")?.close());
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const chosen = type === "click" && target instanceof Element && target.closest(".menu-items :is(a, button)");
      for (const menu of document.querySelectorAll<HTMLDetailsElement>("details.menu[open]")) {
        if (chosen) close(menu);
        else if (!menu.contains(target as Node)) menu.open = false;
      }
    });
  }
  on("keydown", "details.menu[open]", (menu: HTMLDetailsElement, event) => {
    if (event.key === "Escape") close(menu);
  });
}

function close(menu: HTMLDetailsElement): void {
  menu.open = false;
  find("summary", menu).focus();
}
