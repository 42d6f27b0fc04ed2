import { EditorView } from "@codemirror/view";

/**
 * The browser inserts within a line, and the editor does the rest. When Chromium replaces
 * a selection, it adds style attributes, which the content security policy refuses.
 * When it inserts several lines, as for dictation, a blank one can be lost.
 */
export const typing = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable, isComposing }, view) {
    const { from, to, empty } = view.state.selection.main;
    if (inputType !== "insertText" || !data || !cancelable || isComposing) return false;
    if (empty && !data.includes("\n")) return false;
    const text = view.state
      .facet(EditorView.clipboardInputFilter)
      .reduce((raw, filter) => filter(raw, view.state), data);
    const typed = () =>
      view.state.update(view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
    // One of the handlers puts brackets and quotes around a selection.
    const handled = view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, text, typed));
    if (!handled) view.dispatch(typed());
    return true;
  },

  // What an input method inserts cannot be cancelled, so its way is cleared.
  compositionstart(_, view) {
    if (!view.state.selection.main.empty) view.dispatch(view.state.replaceSelection(""), { userEvent: "input.type" });
    return false;
  },
});
