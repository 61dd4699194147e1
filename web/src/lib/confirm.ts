import { make } from "./dom";
import { t } from "./text";

/** Asks before something that cannot be undone. details is shown under the question. */
export function confirmed(question: string, action: string, ...details: Node[]): Promise<boolean> {
  const dialog = make(
    "dialog",
    { "aria-labelledby": "confirm-title", "aria-describedby": "confirm-text" },
    make("h2", { id: "confirm-title" }, action),
    make("p", { id: "confirm-text" }, question),
    ...details,
    make(
      "form",
      { method: "dialog", class: "row end" },
      make("button", { class: "button" }, t("ui.cancel")),
      make("button", { class: "button primary", value: "yes" }, action),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
