import { find, make } from "./dom";

/** Shows a short message, which screen readers announce. */
export function toast(text: string, tone: "" | "danger" = ""): void {
  const element = make("p", { class: `toast ${tone}` }, text);
  find("#toasts").replaceChildren(element);
  expire(element);
}

/** Removes a toast once there has been time to read it. */
export function expire(element: Element): void {
  setTimeout(() => element.remove(), 2500 + 60 * (element.textContent ?? "").length);
}

/** Shows why something that the reader asked for failed. */
export function report(error: unknown): void {
  toast(error instanceof Error ? error.message.replaceAll("`", "") : String(error), "danger");
}
