import { indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { t } from "../lib/text";

const tint = (colour: string, percent: number) => `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", backgroundColor: "var(--surface)", fontSize: "0.8125rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.55" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-gutters": { backgroundColor: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { backgroundColor: tint("--accent", 8) },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: tint("--accent", 25),
  },
  ".cm-panels, .cm-tooltip, .cm-foldPlaceholder": {
    backgroundColor: "var(--surface-2)",
    color: "var(--text)",
    borderColor: "var(--border)",
  },
  ".cm-button, .cm-textfield": {
    minHeight: "1.6rem",
    border: "1px solid var(--border-strong)",
    borderRadius: "6px",
    background: "var(--surface)",
    font: "0.75rem var(--sans)",
  },
  ".cm-panel.cm-search label": { display: "inline-flex", alignItems: "center", gap: "0.2rem", verticalAlign: "middle" },
  ".cm-specialChar": { color: "var(--danger)" },
  "&.cm-merge-b .cm-deletedChunk": { backgroundColor: "var(--danger-tint)" },
  "&.cm-merge-b .cm-deletedChunk .cm-deletedText": { background: "none", fontWeight: "700" },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--ok)" },
  { tag: [tags.keyword, tags.labelName, tags.typeName], color: "var(--violet)" },
  { tag: [tags.comment, tags.meta], color: "var(--muted)" },
]);

/** CodeMirror's own words, in its search panel and its gutter. */
const phrases = EditorState.phrases.of({
  Find: t("ui.editor.find"),
  Replace: t("ui.editor.replace_with"),
  next: t("ui.editor.next"),
  previous: t("ui.editor.previous"),
  all: t("ui.editor.all"),
  "match case": t("ui.editor.match_case"),
  regexp: t("ui.editor.regexp"),
  "by word": t("ui.editor.by_word"),
  replace: t("ui.editor.replace"),
  "replace all": t("ui.editor.replace_all"),
  "Fold line": t("ui.editor.fold"),
  "Unfold line": t("ui.editor.unfold"),
});

/** CodeMirror in the page's theme, for the file at path. Tab indents; Escape and then Tab leaves. */
export function editorSetup(path: string, label: string): Extension {
  return [
    basicSetup,
    keymap.of([indentWithTab]),
    indentUnit.of("  "),
    /\.(ya?ml|json)$/i.test(path) ? yaml() : [],
    theme,
    phrases,
    syntaxHighlighting(colours),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
