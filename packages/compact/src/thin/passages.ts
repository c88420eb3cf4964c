import type { Place } from "../archive/archive.js";
import type { CallPart, Entry, Part, ResultPart } from "../formats/format.js";
import type { History } from "../history/history.js";
import { commandOf, condensedRunId, readShellResult } from "../history/shell.js";
import type { Step } from "../history/steps.js";
import { isHostText, wordsKindOf } from "../history/words.js";
import { stringsIn } from "../json.js";
import { countLines } from "../text.js";
import { type Block, splitIntoBlocks } from "./blocks.js";
import { type Numbering, numberingOf } from "./line-numbers.js";

/** A shorter text costs about as much as the stub that would replace it. */
const MIN_CHARS = { result: 120, argument: 200 };
/** A host's text or a skill is boilerplate only past this length. */
const MIN_BOILERPLATE_CHARS = 2500;

/** A text that can be had again, and so may be thinned. */
export interface Passage {
  readonly kind: "result" | "argument" | "boilerplate";
  readonly part: Part;
  readonly step: Step | undefined;
  /** Its message's position in the history. */
  readonly position: number;
  /** For an argument, its number among the strings of the call's input. */
  readonly index?: number;
  readonly text: string;
  /** Where its first line is archived. */
  readonly place: Place;
  readonly blocks: readonly Block[];
  /** Its first block says what the rest is, and always stays. */
  readonly keepsOpening: boolean;
  /** Present where its lines may stand without the numbers that its tool gave them. */
  readonly numbering?: Numbering | undefined;
  /** The command's exit status, to be stated when the block that held it is left out. */
  readonly exitCode?: number | null;
}

/** What may be thinned in a message. All else was written by a person or an agent, or is the provider's own. */
export function passagesOf(history: History, position: number): Passage[] {
  const entry = history.entries[position] as Entry;
  if (entry.isIgnored || entry.role === "system") return [];
  return entry.parts.flatMap((part) => {
    if (part.immutable) return [];
    if (part.kind === "call") return argumentsOf(history, part, position);
    if (part.kind === "result") return resultOf(history, part, position);
    const isHosts = entry.role === "user" && part.kind === "text" && isHostText(part.text);
    return isHosts && !history.keepsHostText ? boilerplateOf(history, part, position) : [];
  });
}

function boilerplateOf({ archive }: History, part: Part, position: number): Passage[] {
  const { text } = part;
  if (text.length < MIN_BOILERPLATE_CHARS) return [];
  const [place, blocks] = [archive.placeOf(part), splitIntoBlocks(text, 0)];
  return [{ kind: "boilerplate", part, step: undefined, position, text, place, blocks, keepsOpening: true }];
}

function resultOf(history: History, part: ResultPart, position: number): Passage[] {
  const step = history.stepOf(part);
  const words = step && wordsKindOf(step);
  if (words) return words === "skill" ? boilerplateOf(history, part, position) : [];
  const { text } = part;
  const common = {
    kind: "result",
    part,
    step,
    position,
    text,
    place: history.archive.placeOf(part),
  } as const;
  // A result is written back as text alone, so one with an attachment stays or goes as a whole.
  if (part.extraTokens) {
    return [{ ...common, blocks: [{ text, from: 0, to: countLines(text) - 1 }], keepsOpening: false }];
  }
  if (text.length < MIN_CHARS.result) return [];

  const { exitCode, linesBefore = 0, output } = readShellResult(part);
  const opensWithVerdict = linesBefore === 0 && condensedRunId(output) !== undefined;
  const isRefusedEdit = step?.failed === true && step.command === undefined;
  const keepsOpening = opensWithVerdict || isRefusedEdit || step?.runningId !== undefined;
  const blocks = splitIntoBlocks(text, opensWithVerdict || isRefusedEdit ? 1 : linesBefore);
  const isNewest = position >= (history.exchanges.at(-1)?.from ?? 0);
  const numbering = step && !isNewest ? numberingOf(step) : undefined;
  return [
    { ...common, blocks, keepsOpening, numbering, exitCode: step?.command === undefined ? null : exitCode },
  ];
}

function argumentsOf(history: History, part: CallPart, position: number): Passage[] {
  const step = history.stepOf(part);
  // A call with no result is still to be run, exactly as it is.
  if (part.text.length < MIN_CHARS.argument || !history.resultOf.has(part) || part === history.todoStep?.call)
    return [];
  const words = step && wordsKindOf(step);
  if (words === "plan" || words === "answer" || part.name === "TaskCreate") return [];

  const isCommand = commandOf(part) !== undefined;
  return stringsIn(part.input).flatMap(([name, text], index): Passage[] => {
    if (text.length < MIN_CHARS.argument || /path$/i.test(name)) return [];
    const openingLines = text.startsWith("*** Begin Patch") ? 2 : isCommand ? 1 : 0;
    const place = { ...history.archive.placeOf(part), from: history.archive.lineOfArgument(part, index) };
    const blocks = splitIntoBlocks(text, openingLines);
    return [
      { kind: "argument", part, step, position, index, text, place, blocks, keepsOpening: openingLines > 0 },
    ];
  });
}
