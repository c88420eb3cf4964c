// Converts the compiler's values to those of the Language Server Protocol.
import type { Diagnostic, Fix, Point, Term } from "@pith/compiler";
import * as lsp from "vscode-languageserver";

const COMPLETION_KINDS: Readonly<Record<Term["kind"], lsp.CompletionItemKind>> = {
  keyword: lsp.CompletionItemKind.Keyword,
  type: lsp.CompletionItemKind.TypeParameter,
  field: lsp.CompletionItemKind.Field,
  function: lsp.CompletionItemKind.Function,
  value: lsp.CompletionItemKind.EnumMember,
  fragment: lsp.CompletionItemKind.Module,
};

function toPosition({ line, column }: Point): lsp.Position {
  return { line: line - 1, character: column - 1 };
}

export function toDiagnostic(diagnostic: Diagnostic): lsp.Diagnostic {
  const { end, message, suggestion } = diagnostic;
  return {
    range: { start: toPosition(diagnostic), end: toPosition(end) },
    severity: lsp.DiagnosticSeverity.Error,
    source: "pith",
    message: suggestion ? `${message}\nhelp: ${suggestion}` : message,
  };
}

export function toQuickFix(diagnostic: Diagnostic, fix: Fix): lsp.CodeAction {
  const end = toPosition({ line: fix.line, column: fix.column + fix.before.length });
  return {
    title: `Change ${fix.before} to ${fix.after}`,
    kind: lsp.CodeActionKind.QuickFix,
    isPreferred: true,
    diagnostics: [toDiagnostic(diagnostic)],
    edit: {
      changes: { [diagnostic.file]: [{ range: { start: toPosition(fix), end }, newText: fix.after }] },
    },
  };
}

export function toMarkup({ about, example }: Term): lsp.MarkupContent {
  const value = example === undefined ? about : `${about}\n\n\`\`\`pat\n${example}\n\`\`\``;
  return { kind: lsp.MarkupKind.Markdown, value };
}

export function toCompletion(term: Term, range: lsp.Range): lsp.CompletionItem {
  return {
    label: term.name,
    kind: COMPLETION_KINDS[term.kind],
    documentation: toMarkup(term),
    textEdit: { range, newText: term.name },
  };
}

/** One for each rule of the file, at the end of the rule's first line. */
export function toHints(counts: ReadonlyMap<string, number>, uri: string, text: string): lsp.InlayHint[] {
  return text.split(/\r\n?|\n/).flatMap(({ length }, line) => {
    const count = counts.get(`${uri}:${line + 1}`);
    if (count === undefined) return [];
    return {
      position: { line, character: length },
      label: count === 1 ? "1 line" : `${count} lines`,
      tooltip: "How many lines of the samples this rule claims",
      paddingLeft: true,
    };
  });
}
