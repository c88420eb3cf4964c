// Plain text that a line must hold to match. Looking for it is far cheaper than building and running a regex.
import type { Alternative, TemplatePart } from "../pack.js";

const ESCAPE_OR_CLASS = /\\(?:u\w{4}|x\w\w|c\w|k<\w+>|\d+|.)|\[(?:\\.|[^\]\\])*\]/gs;
const INNERMOST_GROUP = /\([^()]*\)/g;
const OPTIONAL_CHARACTER = /.(?:[?*]|\{[\d,]*\})/gs;
const FIXED_INITIAL = /^\^[^^$.+?*{}\\([]/;
const PLAIN_TEXT = /[^^$.+?*{}]+/g;

/** The pieces of text that every matching line holds. */
function literalsOfTemplate(template: readonly TemplatePart[]): string[] {
  const text = template.filter((part) => typeof part === "string").join(" ");
  return text.match(/\S+/g) ?? [];
}

/** Whatever is not plainly required becomes a dot, so a literal may be missed but is never wrong. */
function flatten(source: string): string {
  let flat = source.replace(ESCAPE_OR_CLASS, ".");
  for (let before = ""; before !== flat; ) {
    before = flat;
    flat = flat.replace(INNERMOST_GROUP, ".");
  }
  return flat.includes("|") ? "" : flat.replace(OPTIONAL_CHARACTER, ".");
}

/** Longest first. */
export function requiredLiteralsOf(alternative: Alternative): string[] {
  if ("regex" in alternative && alternative.ignoreCase) return [];
  const literals =
    "regex" in alternative
      ? (flatten(alternative.regex).match(PLAIN_TEXT) ?? [])
      : literalsOfTemplate(alternative.template);
  return literals.sort((a, b) => b.length - a.length);
}

/** Whether the text holds one of each `{:a|b}`. It costs more than the required literals, but far less than building a regex. */
export function includesChoices(text: string, alternative: Alternative): boolean {
  const includes = (choice: string): boolean => choice.split(/\s/).every((word) => text.includes(word));
  const parts = "template" in alternative ? alternative.template : [];
  return parts.every(
    (part) => typeof part === "string" || !("choices" in part) || part.choices.some(includes),
  );
}

/** The literal text that a template starts with, or "" where a line could start with anything. */
function leadingLiteral(alternative: Alternative): string {
  const first = "template" in alternative && !alternative.anywhere ? alternative.template[0] : undefined;
  return typeof first === "string" ? first : "";
}

function literalCanStartWith(literal: string, character: string): boolean {
  return literal === "" || literal.charAt(0).trim() === character.trim();
}

function partsCanStartWith(parts: readonly TemplatePart[], character: string): boolean {
  const first = parts[0] ?? "";
  if (typeof first === "string") return literalCanStartWith(first, character);
  if ("choices" in first) return first.choices.some((choice) => literalCanStartWith(choice, character));
  if (first.type === "indent") return character.trim() === "" || partsCanStartWith(parts.slice(1), character);
  return first.type === "int" || first.type === "number" ? /\d/.test(character) : true;
}

/** Whether a line that starts with `character` could match. */
export function canStartWith(alternative: Alternative, character: string): boolean {
  if ("template" in alternative)
    return alternative.anywhere ?? partsCanStartWith(alternative.template, character);
  const { regex, ignoreCase } = alternative;
  const isFixed = !ignoreCase && FIXED_INITIAL.test(regex) && FIXED_INITIAL.test(flatten(regex));
  return !isFixed || regex.charAt(1) === character;
}

/** What a matching line starts with. Any space in a template stands for any run of spaces, so it ends at one. */
export function leadingTextOf(alternative: Alternative): string {
  return leadingLiteral(alternative).split(/\s/, 1)[0] ?? "";
}
