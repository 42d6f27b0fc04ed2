import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, nextDiagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { hcl } from "codemirror-lang-hcl";
import { styleNonce } from "../nonce";
import { isHCL } from "./paths";
import { typing } from "./typing";
import { editorWords } from "./words";

/** The classes of a lesson's listings, so that code looks the same on both sides. */
const highlighter = tagHighlighter([
  { tag: tags.comment, class: "hl-comment" },
  { tag: [tags.keyword, tags.typeName], class: "hl-keyword" },
  { tag: [tags.string, tags.labelName], class: "hl-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "hl-number" },
  { tag: tags.function(tags.variableName), class: "hl-function" },
  { tag: [tags.operator, tags.special(tags.brace)], class: "hl-operator" },
]);

/** Every colour is a token, which follows the page's theme. */
const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--accent)", padding: "var(--space-2) 0" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--surface)", color: "var(--text-muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 var(--space-2) 0 0" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--sunken)" },
  ".cm-specialChar": { color: "var(--red)" },
  ".cm-searchMatch": { backgroundColor: "var(--accent-soft)", outline: "1px solid var(--line-strong)" },
  ".cm-searchMatch-selected": { outline: "2px solid var(--accent)" },
  ".cm-panels, .cm-tooltip": { backgroundColor: "var(--surface)", color: "var(--text)" },
  ".cm-panels-bottom": { borderTop: "1px solid var(--line)" },
  ".cm-tooltip": { maxWidth: "28rem", border: "1px solid var(--line)", boxShadow: "var(--shadow-raised)" },
  ".cm-button, .cm-textfield": {
    minHeight: "1.625rem",
    border: "1px solid var(--line-strong)",
    borderRadius: "0.375rem",
    background: "var(--surface)",
    fontSize: "0.8125rem",
  },
  ".cm-textfield::placeholder": { color: "var(--text-muted)" },
  ".cm-panel.cm-search label": { display: "inline-flex", alignItems: "center", fontSize: "0.8125rem" },
  ".cm-button:active": { background: "var(--sunken)" },
  ".cm-panel.cm-search [name=close]": { width: "1.5rem", height: "1.5rem", color: "inherit" },
  ".cm-lint-marker": { width: "0.7em", height: "0.7em", marginTop: "0.25em" },
});

/** What every file's editor has. */
export const basics: Extension = [
  EditorView.cspNonce.of(styleNonce()),
  EditorState.phrases.of(editorWords.phrases),
  // A stray carriage return stays in the text, where it is shown, and is not taken for a line's end.
  EditorState.lineSeparator.of("\n"),
  EditorView.clipboardInputFilter.of((text) => text.replaceAll("\r\n", "\n")),
  theme,
  syntaxHighlighting(highlighter),
  lintGutter(),
  lineNumbers(),
  highlightSpecialChars(),
  highlightActiveLine(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  typing,
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    { key: "F8", run: nextDiagnostic },
    // After Escape, CodeMirror leaves Tab to the browser.
    { key: "Tab", run: indentMore, shift: indentLess },
  ]),
];

/** What depends on a file's name. */
export function forFile(path: string): Extension {
  const attributes = { "aria-label": path, "aria-describedby": "editor-keys", tabindex: "0" };
  return [isHCL(path) ? hcl() : [], EditorView.contentAttributes.of(attributes)];
}
