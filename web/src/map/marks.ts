import { make } from "../lib/dom";

export const svgNamespace = "http://www.w3.org/2000/svg";

/** Strokes on the 20 by 20 grid of web/ui/icons.go. Each state has a shape of its own, besides its colour. */
const paths = {
  ok: "M4.5 10.5l3.7 3.7 7.3-8",
  warn: "M10 2.5a7.5 7.5 0 1 0 0 15a7.5 7.5 0 1 0 0-15zM10 6v4.3l2.8 1.7",
  danger: "M10 3l7.5 13.5h-15zM10 8.5v3.5M10 14.3v.1",
  miss: "M5 5l10 10M15 5L5 15",
  match: "M9 3a6 6 0 1 0 0 12A6 6 0 1 0 9 3zM13.5 13.5l4 4",
  held: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  flag: "M4.5 17.5V3M4.5 4h11l-2.5 3.5 2.5 3.5h-11",
  selects: "M3 10h13M11 5l5 5-5 5",
  fold: "M5.5 8l4.5 4.5L14.5 8",
};

export function icon(name: keyof typeof paths): SVGElement {
  const svg = document.createElementNS(svgNamespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(svgNamespace, "path")).setAttribute("d", paths[name]);
  return svg;
}

/** A text of the server's, in which backticks mark code. */
export function ticks(text: string): (Node | string)[] {
  return text.split("`").map((part, i) => (i % 2 ? make("code", {}, part) : part));
}
