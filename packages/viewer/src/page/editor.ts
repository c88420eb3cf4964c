// CodeMirror, set up for `.pat` files.
import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { indentOnInput } from "@codemirror/language";
import { type Diagnostic as Lint, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  EditorView,
  GutterMarker,
  gutter,
  highlightActiveLine,
  hoverTooltip,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { completionsAt, type Diagnostic, type Point, type Source, termAt } from "@pith/compiler";
import { counted, element } from "./dom.js";
import { highlighting } from "./highlighting.js";

class ClaimCount extends GutterMarker {
  readonly #count: number;

  constructor(count: number) {
    super();
    this.#count = count;
  }

  override toDOM(): Node {
    const title = `This rule claims ${counted(this.#count, "line")}`;
    return element(
      "span",
      { className: this.#count > 0 ? "claims" : "claims none", title },
      this.#count.toLocaleString("en"),
    );
  }
}

const setClaims = StateEffect.define<RangeSet<GutterMarker>>();
const claims = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (markers, { effects, changes }) =>
    effects.find((effect) => effect.is(setClaims))?.value ?? markers.map(changes),
});

function assistance(own: Source, others: readonly Source[]): Extension {
  const complete: CompletionSource = ({ state, pos, explicit }) => {
    const { from, terms } = completionsAt({ file: own.file, text: state.sliceDoc() }, pos, others);
    const isWanted = explicit || from < pos || /[{:(]/.test(state.sliceDoc(pos - 1, pos));
    // Offer nothing after a block's opening brace, so that Enter starts a new line.
    if (!isWanted || (!explicit && from === pos && terms[0]?.kind === "keyword")) return null;
    return {
      from,
      options: terms.map(({ name, about }) => ({ label: name, info: about })),
      validFor: /^[\w-]*$/,
    };
  };
  const hover = hoverTooltip(({ state }, pos) => {
    const term = termAt({ file: own.file, text: state.sliceDoc() }, pos, others);
    if (!term) return null;
    const example = term.example === undefined ? [] : [element("pre", {}, term.example)];
    const dom = element("div", { className: "help" }, term.about, ...example);
    return { pos: term.from, end: term.from + term.name.length, create: () => ({ dom }) };
  });
  return [autocompletion({ override: [complete], icons: false }), hover];
}

export class Editor {
  readonly #view: EditorView;
  readonly #onChange: (text: string) => void;
  /** Each file keeps its cursor and its history while another is open. */
  readonly #states = new Map<Source, EditorState>();
  #current: Source | undefined;

  constructor(parent: HTMLElement, onChange: (text: string) => void) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
  }

  open(own: Source, others: readonly Source[]): void {
    if (this.#current) this.#states.set(this.#current, this.#view.state);
    this.#current = own;
    this.#view.setState(this.#states.get(own) ?? this.#newState(own, others));
  }

  /** Tab is left unbound, so that it moves the focus on. */
  #newState(own: Source, others: readonly Source[]): EditorState {
    const extensions = [
      lineNumbers(),
      claims,
      gutter({ class: "claim-gutter", markers: ({ state }) => state.field(claims) }),
      history(),
      indentOnInput(),
      highlightActiveLine(),
      highlighting,
      EditorView.lineWrapping,
      assistance(own, others),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Pattern source" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.#onChange(state.sliceDoc());
      }),
    ];
    return EditorState.create({ doc: own.text, extensions });
  }

  replaceAll(text: string): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
  }

  scrollTo(point: Point): void {
    const anchor = this.#offsetOf(point);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  focus(): void {
    this.#view.focus();
  }

  applyFix({ fix }: Diagnostic): void {
    if (!fix) return;
    const from = this.#offsetOf(fix);
    this.#view.dispatch({ changes: { from, to: from + fix.before.length, insert: fix.after } });
  }

  showErrors(diagnostics: readonly Diagnostic[]): void {
    const lints = diagnostics.map(
      (diagnostic): Lint => ({
        from: this.#offsetOf(diagnostic),
        to: this.#offsetOf(diagnostic.end),
        severity: "error",
        message: `${diagnostic.message}: ${diagnostic.suggestion}`,
      }),
    );
    this.#view.dispatch(setDiagnostics(this.#view.state, lints));
  }

  showClaims(countAt: (line: number) => number | undefined): void {
    const { doc } = this.#view.state;
    const markers = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1)).flatMap(
      ({ number, from }) => {
        const count = countAt(number);
        return count === undefined ? [] : [new ClaimCount(count).range(from)];
      },
    );
    this.#view.dispatch({ effects: setClaims.of(RangeSet.of(markers)) });
  }

  #offsetOf({ line, column }: Point): number {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return Math.min(from + column - 1, to);
  }
}
