import { recallCommand } from "../archive/archive.js";
import { type Entry, isBoundThinking, type Part, withParts } from "../formats/format.js";
import type { History } from "../history/history.js";
import { mapStrings } from "../json.js";
import { type Block, joinBlocks } from "./blocks.js";
import { withoutLineNumbers } from "./line-numbers.js";
import type { Passage } from "./passages.js";

/** Stands in a message that would otherwise be empty, which providers refuse. */
const NO_TEXT = "[no text]";

/** What stays of the passages. */
export interface Selection {
  readonly blocks: ReadonlySet<Block>;
  /** Names from the lines that are left out. */
  readonly names: ReadonlyMap<Passage, readonly string[]>;
}

export const NOTHING: Selection = { blocks: new Set(), names: new Map() };

/** A line to add to the end of a part. */
export interface Footer {
  readonly part: Part;
  readonly text: string;
}

/** The message with its passages thinned, and without what a provider would refuse once the past has changed. */
export function rewriteEntry(
  { format, keepThinking }: History,
  entry: Entry,
  passages: readonly Passage[],
  selection: Selection,
  footer?: Footer,
): Entry {
  const parts = entry.parts
    .filter((part) => (keepThinking || !isBoundThinking(part)) && !isBlank(part))
    .map((part) => {
      // A part with a footer is written as text, so its attachment needs a stub.
      const losesAttachment = part === footer?.part && Boolean(part.extraTokens);
      const thinned = rewritePart(
        part,
        passages.filter((passage) => passage.part === part),
        losesAttachment ? NOTHING : selection,
      );
      return part === footer?.part ? withText(thinned, `${thinned.text}\n${footer.text}`) : thinned;
    });
  if (parts.length === 0) parts.push({ kind: "text", block: {}, text: NO_TEXT, edited: true });
  return withParts(format, entry, parts) ?? entry;
}

function isBlank({ kind, text }: Part): boolean {
  return kind === "text" && text.trim() === "";
}

function rewritePart(part: Part, passages: readonly Passage[], selection: Selection): Part {
  const [passage] = passages;
  if (!passage) return part;
  if (part.kind !== "call") return withText(part, thinnedText(passage, selection));

  const texts = new Map(passages.map((argument) => [argument.index, thinnedText(argument, selection)]));
  if (passages.every(({ index, text }) => texts.get(index) === text)) return part;
  let index = 0;
  return { ...part, edited: true, input: mapStrings(part.input, (text) => texts.get(index++) ?? text) };
}

function withText(part: Part, text: string): Part {
  return text === part.text ? part : { ...part, text, edited: true };
}

function thinnedText(passage: Passage, selection: Selection): string {
  const { blocks, place, part, keepsOpening, numbering, exitCode } = passage;
  const isKept = (block: Block): boolean =>
    selection.blocks.has(block) || (keepsOpening && block === blocks[0]);
  if (blocks.every(isKept)) return withoutLineNumbers(passage.text, numbering);
  const names = selection.names.get(passage);
  const nameLine = names ? `\n[names left out: ${names.join(" ")}]` : "";
  if (part.extraTokens) return `[a result with an attachment left out: ${recallCommand(place)}]${nameLine}`;

  const text = joinBlocks(blocks, isKept, ({ amount, from, to, isFirst }) => {
    const gap = { id: place.id, from: place.from + from, to: place.from + to };
    return `[${amount} left out: ${isFirst ? recallCommand(gap) : `L${gap.from}-${gap.to}`}]`;
  });
  const status = typeof exitCode === "number" && text.startsWith("[") ? `Exit code ${exitCode}\n` : "";
  const kept = withoutLineNumbers(text, numbering);
  return text === passage.text ? kept : `${status}${kept}${nameLine}`;
}
