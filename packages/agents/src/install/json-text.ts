/**
 * Adds and removes single members of a JSON document with comments, changing no other byte.
 *
 * jsonc-parser finds the places. Its own `modify` reformats the neighbouring lines, so that removing
 * what it added does not give the file back.
 *
 * Removal must also know an empty container that was there before from one that was made to hold the
 * member. The text itself records this: a member goes into an existing empty container with no space
 * after the bracket, while made containers always have some.
 */
import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { SetupError } from "./setup-error.js";

export type Path = readonly (string | number)[];

const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

const endOf = (node: Node): number => node.offset + node.length;
const splice = (text: string, from: number, to: number, inserted = ""): string =>
  text.slice(0, from) + inserted + text.slice(to);

function parse(text: string): Node | undefined {
  const errors: ParseError[] = [];
  // A space in place of the byte order mark keeps every offset right.
  const root = parseTree(text.replace(/^\uFEFF/, " "), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [first] = errors;
  if (!first) return root;
  const line = text.slice(0, first.offset).split("\n").length;
  throw new SetupError(`it is not valid JSON (${printParseErrorCode(first.error)} on line ${line})`);
}

function child(node: Node | undefined, key: string | number): Node | undefined {
  if (typeof key === "number") return node?.type === "array" ? node.children?.[key] : undefined;
  if (node?.type !== "object") return undefined;
  // Of two members with one name, the agents read the last.
  return node.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

export function valueAt(text: string, path: Path): unknown {
  const node = path.reduce(child, parse(text));
  return node && structuredClone(getNodeValue(node));
}

function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function insertMember(text: string, container: Node, key: string | undefined, value: unknown): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const last = container.children?.at(-1);
  const indent = indentAt(text, (last ?? container).offset);
  const name = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const member = name + JSON.stringify(value, null, step).replaceAll("\n", newline + indent);
  if (!last) return splice(text, container.offset + 1, container.offset + 1, member);

  // After any comments that follow the last member, so that they stay beside it.
  const place = text.slice(0, endOf(container) - 1).trimEnd().length;
  if (commaAfter(text, last) !== undefined)
    return splice(text, place, place, `${newline}${indent}${member},`);
  return splice(splice(text, place, place, newline + indent + member), endOf(last), endOf(last), ",");
}

/** Puts a value at a path that has none, and creates any missing containers. A last step of -1 appends to a list. */
export function insert(text: string | undefined, path: Path, value: unknown): string {
  const nest = (steps: Path): unknown =>
    steps.reduceRight((inner, key) => (typeof key === "number" ? [inner] : { [key]: inner }), value);
  if (text === undefined) return `${JSON.stringify(nest(path), null, 2)}\n`;
  let node = parse(text);
  if (!node) return text + (text.trim() === "" ? "" : "\n") + JSON.stringify(nest(path), null, 2);

  for (const [depth, key] of path.entries()) {
    const expected = typeof key === "number" ? "array" : "object";
    if (node.type !== expected) {
      const what = depth === 0 ? "it" : `its "${path.slice(0, depth).join(".")}"`;
      throw new SetupError(`${what} is not a JSON ${expected}`);
    }
    const next = child(node, key);
    if (!next)
      return insertMember(text, node, typeof key === "string" ? key : undefined, nest(path.slice(depth + 1)));
    node = next;
  }
  throw new SetupError(`it already sets "${path.join(".")}"`);
}

/** Whether the container was made for this member, and holds nothing else, not even a comment. */
function wasMadeFor(text: string, container: Node, member: Node): boolean {
  const before = text.slice(container.offset + 1, member.offset);
  const after = text.slice(endOf(member), endOf(container) - 1);
  return before !== "" && before.trim() === "" && after.trim() === "";
}

function removeMember(text: string, container: Node, member: Node): string {
  const lead = text.slice(0, member.offset).trimEnd();
  // If a line comment comes just before the member, some line end has to stay and close it.
  const previous = container.children?.[container.children.indexOf(member) - 1];
  const between = lead.slice(previous ? endOf(previous) : container.offset);
  const followsComment = between.match(COMMENTS)?.at(-1)?.startsWith("//");
  const endsItsLine = /^,?[ \t]*\r?\n/.test(text.slice(endOf(member)));
  const start = followsComment && !endsItsLine ? member.offset : lead.length;

  const ownComma = commaAfter(text, member);
  if (ownComma !== undefined) return splice(splice(text, ownComma, ownComma + 1), start, endOf(member));
  const comma = previous && commaAfter(text, previous);
  const removed = splice(text, start, endOf(member));
  return comma === undefined ? removed : splice(removed, comma, comma + 1);
}

/** Undoes `insert`. The result is `undefined` when the file itself was made for this value. */
export function remove(text: string, path: Path): string | undefined {
  let node = path.reduce(child, parse(text));
  if (!node) return text;
  while (node.parent) {
    const member: Node = node.parent.type === "property" ? node.parent : node;
    const container: Node | undefined = member.parent;
    if (!container) break;
    if (!wasMadeFor(text, container, member)) return removeMember(text, container, member);
    node = container;
  }
  const [before, after] = [text.slice(0, node.offset), text.slice(endOf(node))];
  if (before === "" && after === "\n") return undefined;
  // `insert` writes no final newline into a file that was blank, which is how such a file is recognised here.
  return before.trim() === "" && after === "" ? before : `${before}{}${after}`;
}
