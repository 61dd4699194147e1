import { api } from "./api";
import { confirmed } from "./confirm";
import { on } from "./dom";
import { report } from "./toast";

/** Gives forms data-confirm, and data-async, which posts without leaving the page and then fires "sent". */
export function enhanceForms(): void {
  let agreed: HTMLFormElement | undefined;
  on("submit", "form[data-confirm], form[data-async]", async (form: HTMLFormElement, event) => {
    const { confirm, async } = form.dataset;
    if (form === agreed) {
      agreed = undefined;
      return;
    }
    event.preventDefault();
    const button = event.submitter;
    if (confirm && !(await confirmed(confirm, button?.textContent?.trim() || button?.ariaLabel || ""))) return;
    if (async === undefined) {
      agreed = form;
      form.requestSubmit(button);
    } else if (form.ariaBusy !== "true") {
      await send(form, button);
    }
  });
}

async function send(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
  const fields = [...new FormData(form, button)].map(([name, value]) => [name, String(value)]);
  form.ariaBusy = "true";
  try {
    await api("POST", form.getAttribute("action") ?? "", new URLSearchParams(fields));
    form.dispatchEvent(new Event("sent", { bubbles: true }));
  } catch (error) {
    report(error);
  } finally {
    form.ariaBusy = null;
  }
}
