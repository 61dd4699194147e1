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
      if (pre.parentElement?.hasAttribute("data-run")) {
        bar.append(button("run", t("learn.run"), () => run(text)));
        keepFlagsWhole(pre);
      }
      pre.tabIndex = 0;
      pre.after(bar);
    }
  };
  enable();
  find("#steps").addEventListener("morphed", enable);
}

/** A browser wraps after any hyphen, and would show -f as "-" and "f". Words too long for a line may still break. */
function keepFlagsWhole(pre: HTMLElement): void {
  const texts = [...pre.querySelectorAll("*")].flatMap((e) => [...e.childNodes]).filter((node) => node instanceof Text);
  for (const text of texts) {
    const whole = (word: string) => word.includes("-") && word.length <= 28;
    text.replaceWith(...text.data.split(/(\s+)/).map((w) => (whole(w) ? make("span", { class: "whole" }, w) : w)));
  }
}

function button(kind: string, label: string, act: () => void): HTMLElement {
  const element = make("button", { class: kind, type: "button" }, label);
  element.onclick = act;
  return element;
}
