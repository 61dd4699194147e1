import { api } from "../lib/api";
import { confirmed } from "../lib/confirm";
import { on } from "../lib/dom";
import { report } from "../lib/toast";
import { attemptApi } from "./attempt";

/** Sends what buttons and questions ask for. The page then changes by the stream, as for any other cause. */
export function enableActions(): void {
  const busy = new WeakSet<Element>();
  const once = async (element: HTMLElement, request: () => Promise<unknown>) => {
    if (busy.has(element)) return;
    busy.add(element);
    element.ariaBusy = "true";
    await request().catch(report);
    element.ariaBusy = null;
    busy.delete(element);
  };

  on("click", "[data-post], [data-delete]", async (button) => {
    const { post, delete: remove, ask } = button.dataset;
    if (ask && !(await confirmed(ask, button.textContent?.trim() ?? ""))) return;
    await once(button, () => api(post ? "POST" : "DELETE", post ?? remove ?? ""));
  });

  const answer = (form: HTMLFormElement) => {
    const value = new FormData(form).getAll("value").join(",");
    return api("POST", `${attemptApi}/answers`, { check: form.dataset.question, value });
  };
  on("submit", "form[data-question]", (form: HTMLFormElement, event) => {
    event.preventDefault();
    once(form, () => answer(form));
  });
  // In an exam, a choice that was ticked and never sent would cost its points. Saves go in order, so the last one stands.
  let saves: Promise<unknown> = Promise.resolve();
  on("change", "form[data-autosave]", (form: HTMLFormElement) => {
    saves = saves.then(() => (new FormData(form).get("value") ? answer(form) : undefined)).catch(report);
  });

  showAnswers();
  document.addEventListener("morphed", showAnswers);
}

const shownAnswers = new WeakMap<Element, string | undefined>();

/** Ticks the choices of an answer that came from the terminal, or from another window. */
function showAnswers(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>("form[data-question]")) {
    const { answer } = form.dataset;
    if (shownAnswers.get(form) === answer) continue;
    shownAnswers.set(form, answer);
    if (form.contains(document.activeElement) && document.hasFocus()) continue;
    for (const input of form.querySelectorAll("input")) {
      if (input.type !== "text") input.checked = input.closest("[data-chosen]") !== null;
      else if (input.value === "") input.value = answer ?? "";
    }
  }
}

/** Reading and scrolling count as being here, as typing in the terminal does. */
export function reportActivity(): void {
  let last = Date.now();
  const active = () => {
    if (Date.now() - last < 30_000) return;
    last = Date.now();
    api("POST", `${attemptApi}/activity`).catch(() => {});
  };
  for (const type of ["click", "keydown", "wheel", "touchmove"]) {
    document.addEventListener(type, active, { passive: true });
  }
}
