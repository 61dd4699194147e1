import { find } from "./dom";

/**
 * Lets xterm.js and CodeMirror style themselves under a policy that allows no inline style. A style sheet that a
 * script creates gets the page's nonce, and xterm's colours on a span go through the CSSOM. Markup gets neither.
 */
export function allowScriptedStyles(): void {
  const nonce = find("meta[name=style-nonce]").nonce;
  const create = document.createElement.bind(document);
  document.createElement = (tag: string, options?: ElementCreationOptions) => {
    const element = create(tag, options);
    if (element instanceof HTMLStyleElement) element.nonce = nonce;
    return element;
  };
  HTMLSpanElement.prototype.setAttribute = function (this: HTMLSpanElement, name, value) {
    if (name === "style") this.style.cssText = value;
    else Element.prototype.setAttribute.call(this, name, value);
  };
}
