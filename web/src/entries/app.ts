// What every page does.
import "../../styles/app.css";
import { copy } from "../lib/clipboard";
import { on } from "../lib/dom";
import { enhanceForms } from "../lib/forms";
import { follow, morph } from "../lib/live";
import { enhanceMenus } from "../lib/menus";
import { allowScriptedStyles } from "../lib/styles";
import { expire } from "../lib/toast";

allowScriptedStyles();
enhanceForms();
enhanceMenus();
on("click", "[data-copy]", (button) => copy(button.dataset.copy ?? ""));
document.querySelectorAll(".toast").forEach(expire);

for (const element of document.querySelectorAll<HTMLElement>("[data-live]")) {
  follow<string>(
    element.dataset.live ?? "",
    (html) => morph(element, html),
    (up) => element.toggleAttribute("data-stale", !up),
  );
}

const localTime = new Intl.DateTimeFormat(document.documentElement.lang, {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

function showLocalTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-local]")) {
    time.textContent = localTime.format(new Date(time.dateTime));
  }
}
showLocalTimes();
document.addEventListener("morphed", showLocalTimes);
