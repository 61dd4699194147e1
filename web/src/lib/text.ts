import { find } from "./dom";

const texts: Record<string, string> = JSON.parse(find("#texts").textContent ?? "{}");

/** A text that the page listed in ui.Page.Texts, with each {name} filled in. */
export function t(key: string, args: Record<string, string | number> = {}): string {
  return (texts[key] ?? key).replace(/\{(\w+)\}/g, (whole, name: string) => String(args[name] ?? whole));
}
