// The code editor. It is a script of its own, which only the Lab loads.
import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--roll)", fontWeight: "600" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--stop)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    fontWeight: "700",
  },
]);

const look = EditorView.theme({
  "&": { maxHeight: "inherit" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--ink)", minHeight: "12rem" },
  ".cm-gutters, .cm-panels, .cm-tooltip": { border: "0", background: "var(--paper)", color: "var(--faint)" },
  ".cm-button": { background: "var(--card)" },
  ".cm-textfield": { background: "var(--card)", color: "var(--ink)" },
  ".at-fault": { background: "var(--bad-wash)" },
});

const blame = StateEffect.define<number>();
const atFault = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state: { doc } }) {
    const line = effects.find((effect) => effect.is(blame))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    const marked = line >= 1 && line <= doc.lines;
    return Decoration.set(marked ? Decoration.line({ class: "at-fault" }).range(doc.line(line).from) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Milliseconds after Escape in which Tab moves on. Any other key ends them. */
const TIME_TO_LEAVE = 60_000;

interface Handlers {
  onChange(code: string): void;
  onRun(): void;
}

export function mount(host: HTMLElement, code: string, { onChange, onRun }: Handlers) {
  let setting = false;
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    doc: code,
    // In a shadow root its styles are adopted sheets, which the page's security policy allows.
    parent: host.attachShadow({ mode: "open" }),
    extensions: [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion()],
      [python(), indentUnit.of("    "), syntaxHighlighting(colours), look, atFault],
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      // Left to itself the editor allows two seconds, and none if Escape had something else to close.
      EditorView.domEventObservers({
        keyup: ({ key }, editor) => void (key === "Escape" && editor.setTabFocusMode(TIME_TO_LEAVE)),
      }),
      EditorView.contentAttributes.of({ "aria-label": "Your game, in Python", tabindex: "0" }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && !setting && onChange(String(state.doc)),
      ),
    ],
  });
  return {
    set(changed: string) {
      if (changed === String(view.state.doc)) return;
      setting = true;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: changed },
        scrollIntoView: true,
      });
      setting = false;
    },
    /** Line 0 is none. */
    mark: (line: number) => view.dispatch({ effects: blame.of(line) }),
    goTo(line: number) {
      const { doc } = view.state;
      const anchor = doc.line(Math.min(Math.max(line, 1), doc.lines)).to;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}

export type Mounted = ReturnType<typeof mount>;
