import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebLinksAddon } from "@xterm/addon-web-links";
import { Terminal } from "@xterm/xterm";

const font = '"JetBrains Mono Variable"';

/** xterm.js measures its font once, so wait for this before opening one. */
export const fontLoaded: Promise<unknown> = document.fonts.load(`14px ${font}`, "Wж").catch(() => {});

/** A terminal in kindlab's font and colours, not yet opened. */
export function newScreen(): Terminal {
  const term = new Terminal({
    allowProposedApi: true,
    fontFamily: `${font}, ui-monospace, monospace`,
    fontSize: 13.5,
    lineHeight: 1.05,
    scrollback: 5000,
    minimumContrastRatio: 4.5,
    theme: {
      background: "#0a0d14",
      foreground: "#dde2ee",
      cursor: "#91a9ff",
      selectionBackground: "#34448a",
      black: "#1c2231",
      red: "#ff7b84",
      green: "#5bd69a",
      yellow: "#f2be62",
      blue: "#7c9bff",
      magenta: "#cba6ff",
      cyan: "#6fd6e3",
      white: "#c9cfde",
      brightBlack: "#7f89a3",
      brightRed: "#ff9ea4",
      brightGreen: "#7fe6b3",
      brightYellow: "#ffd58a",
      brightBlue: "#a3b8ff",
      brightMagenta: "#dfc5ff",
      brightCyan: "#9be7f0",
      brightWhite: "#ffffff",
    },
  });
  term.loadAddon(new Unicode11Addon());
  term.unicode.activeVersion = "11";
  term.loadAddon(new WebLinksAddon());
  return term;
}
