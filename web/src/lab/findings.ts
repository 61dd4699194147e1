import { say } from "./announce";

/**
 * Gives a function that unfolds a failing check's details when what it observes first changes: the learner has then
 * tried something, and wants to know why it did not work. Folded again, they stay so.
 */
export function unfoldFindings(): () => void {
  const first = new Map<string, string>();
  const unfolded = new WeakSet<Element>();
  const look = () => {
    for (const check of document.querySelectorAll(".working .check:is(.passed, .not_yet)")) {
      const details = check.querySelector("details");
      const observed = check.querySelector(".observed > span")?.textContent ?? "";
      if (!first.has(check.id)) first.set(check.id, observed);
      if (!details || first.get(check.id) === observed || unfolded.has(details)) continue;
      unfolded.add(details);
      details.open = true;
      say(observed);
    }
  };
  look();
  return look;
}
