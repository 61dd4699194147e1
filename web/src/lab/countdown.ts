import { find } from "../lib/dom";
import { t } from "../lib/text";
import { say } from "./announce";

/** Counts each data-countdown down by the server's clock, since the reader's may be wrong. Gives the function that redraws them. */
export function runCountdowns(): () => void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const receivedAt = Date.now() - (performance.now() - (navigation?.responseStart ?? 0));
  const skew = Number(find("#lab").dataset.now) - receivedAt;
  let minutesBefore = 0;
  const tick = () => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-countdown]")) {
      const seconds = Math.max(0, Math.ceil((Number(element.dataset.countdown) - skew - Date.now()) / 1000));
      element.textContent = clock(seconds);
      if (!element.closest("#exam-clock")) continue;
      const minutes = Math.ceil(seconds / 60);
      element.parentElement?.classList.toggle("urgent", minutes <= 5);
      if (minutes < minutesBefore && [15, 5, 1].includes(minutes)) say(t("learn.time_left", { minutes }));
      minutesBefore = minutes;
    }
  };
  tick();
  setInterval(tick, 500);
  return tick;
}

function clock(seconds: number): string {
  const two = (n: number) => String(Math.floor(n) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}
