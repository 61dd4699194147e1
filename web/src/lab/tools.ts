import { find, on } from "../lib/dom";
import { report } from "../lib/toast";

const remembered = "kindlab-tool";

/** Shows the map or the editor above the terminal. Choosing the one that is open gives its room to the terminal. */
export function enableTools(): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("[data-tool]")];
  const show = (name: string) => {
    for (const button of buttons) {
      const chosen = button.dataset.tool === name;
      button.ariaExpanded = String(chosen);
      find(`#${button.dataset.tool}-panel`).hidden = !chosen;
    }
    // CodeMirror is large, and many learners never open it.
    if (name === "editor") import("../editor/panel").catch(report);
  };
  show(localStorage.getItem(remembered) ?? (matchMedia("(min-width: 56rem)").matches ? "map" : ""));

  const choose = (name: string) => {
    localStorage.setItem(remembered, name);
    show(name);
  };
  on("click", "[data-tool]", (button) => choose(button.ariaExpanded === "true" ? "" : (button.dataset.tool ?? "")));
  on("click", "[data-locate]", (button) => {
    choose("map");
    document.dispatchEvent(new CustomEvent("lab:locate", { detail: JSON.parse(button.dataset.locate ?? "") }));
  });
}
