import { make } from "./dom";
import { t } from "./text";
import { toast } from "./toast";

/** Copies text, and says whether that worked. */
export async function copy(text: string): Promise<void> {
  const copied = window.isSecureContext
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      )
    : copyBySelection(text);
  toast(t(copied ? "ui.copied" : "ui.copy_failed"), copied ? "" : "danger");
}

/** A classroom's server on plain http has no navigator.clipboard. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = make("textarea", { class: "sr-only" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
