import { copy } from "../lib/clipboard";
import { find, make } from "../lib/dom";
import { t } from "../lib/text";

/** Gives each block of code its buttons, and lets the keyboard scroll what is too wide. */
export function enableCodeBlocks(run: (text: string) => void): void {
  const enable = () => {
    for (const table of document.querySelectorAll<HTMLElement>(".prose table")) table.tabIndex = 0;
    for (const pre of document.querySelectorAll<HTMLElement>("[data-keep] .code > pre:not([tabindex])")) {
      const text = pre.textContent ?? "";
      const bar = make(
        "div",
        { class: "code-bar" },
        button("copy", t("ui.copy"), () => copy(text)),
      );
      if (pre.parentElement?.hasAttribute("data-run")) bar.append(button("run", t("learn.run"), () => run(text)));
      pre.tabIndex = 0;
      pre.after(bar);
    }
  };
  enable();
  find("#steps").addEventListener("morphed", enable);
}

function button(kind: string, label: string, act: () => void): HTMLElement {
  const element = make("button", { class: kind, type: "button" }, label);
  element.onclick = act;
  return element;
}
