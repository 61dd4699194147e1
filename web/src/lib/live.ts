import { Idiomorph } from "idiomorph";

/** The server sends something every 15 s, so a longer silence is a dead connection. */
const silenceMs = 40_000;

/**
 * Follows a stream of the server's, reconnecting for ever, until the function that it returns is called.
 * It lets go while the page is hidden: over HTTP/1.1 a browser has only six connections to a host.
 */
export function follow<T>(url: string, onValue: (value: T) => void, onLink?: (up: boolean) => void): () => void {
  let source: EventSource | undefined;
  let timer = 0;
  let failures = 0;
  const drop = () => {
    source?.close();
    clearTimeout(timer);
  };
  const lost = () => {
    drop();
    onLink?.(false);
    timer = setTimeout(connect, Math.min(300 * 2 ** failures++, 4000));
  };
  const heard = () => {
    failures = 0;
    clearTimeout(timer);
    timer = setTimeout(lost, silenceMs);
  };
  const connect = () => {
    drop();
    if (document.hidden) return;
    source = new EventSource(url);
    source.onerror = lost;
    source.addEventListener("ping", heard);
    source.onmessage = (event) => {
      heard();
      onLink?.(true);
      onValue(JSON.parse(event.data));
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
  return () => {
    document.removeEventListener("visibilitychange", connect);
    drop();
  };
}

/**
 * Makes an element's content match html, then fires "morphed" on it. What the reader typed, ticked, opened, focused
 * or scrolled stays as it is, and so does anything marked data-keep. Give an id to whatever can move.
 */
export function morph(element: Element, html: string | Element): void {
  Idiomorph.morph(element, typeof html === "string" ? html : html.innerHTML, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old) => !(old instanceof Element && old.matches("[data-keep], textarea")),
      beforeAttributeUpdated: (name, node) => !isReaders(name, node),
    },
  });
  element.dispatchEvent(new Event("morphed", { bubbles: true }));
}

function isReaders(attribute: string, node: Node): boolean {
  // An empty element is a new one, which Idiomorph is about to fill.
  if (attribute === "open") return node.hasChildNodes();
  if (attribute === "value")
    return node instanceof HTMLInputElement && !["hidden", "radio", "checkbox"].includes(node.type);
  return attribute === "checked" || attribute === "selected";
}
