import { asObject, stringField } from "../../../json.js";
import type { ToolUse } from "../../../session/tool-uses.js";
import { isHostText, wordsKindOf } from "../../../session/words.js";
import { fenced } from "../../../text.js";
import type { Allowance } from "../../../tokens/allowance.js";
import { clip, fairCap } from "../../../tokens/clip.js";
import { type Entry, type Part, textOf } from "../../../transcript/formats/format.js";
import type { Compaction } from "../../compaction.js";

/** The kinds of note, in the order in which they get room. */
const LABELS = {
  ledger: "My earlier record",
  request: "The user wrote",
  answer: "The user answered",
  plan: "My plan",
  report: "A sub-agent reported",
  finding: "I wrote",
  skill: "Instructions that were loaded",
};
const KINDS = Object.keys(LABELS);
/** The shortest assistant text that counts as a finding. A shorter one usually just announces the next call. */
const FINDING_CHARS = 200;
/** With less than this for each, it is better to quote fewer. */
const MIN_NOTE_TOKENS = 80;
/** Instructions can be loaded again, so only their opening is quoted. */
const MAX_SKILL_TOKENS = 600;
const LABEL_TOKENS = 30;
const INSTRUCTIONS = /^\s*(?:Base directory for this skill|# AGENTS|<skill|<user_instructions)/;

/** Something that a person or an agent wrote, which no command or file can give back. */
export interface Note {
  readonly kind: keyof typeof LABELS;
  readonly position: number;
  readonly text: string;
  readonly source: Part | Entry;
}

/**
 * Whether the text is an earlier ledger. One stays in the history if its transcript was edited, or its
 * archive is missing.
 */
export function isLedger(text: string): boolean {
  return /^\[pith v\d: messages 1-\d+ are archived as .*\nMy record of/.test(text);
}

/** Oldest first. */
export function notesOf({ entries, uses }: Compaction): Note[] {
  const notes = [...entries.flatMap(notesOfMessage), ...uses.flatMap(notesOfUse)];
  return notes
    .filter(({ position }) => !entries[position]?.isIgnored)
    .sort((a, b) => a.position - b.position);
}

function notesOfMessage(entry: Entry, position: number): Note[] {
  if (entry.role === "user") {
    return entry.parts.flatMap((source): Note[] => {
      const { kind, text } = source;
      if (kind !== "text" || text.trim() === "") return [];
      if (!isHostText(text)) return [{ kind: "request", position, text, source }];
      return INSTRUCTIONS.test(text) ? [{ kind: "skill", position, text, source }] : [];
    });
  }
  const text = entry.role === "assistant" ? textOf(entry).trim() : "";
  if (text.length < FINDING_CHARS) return [];
  return [{ kind: isLedger(text) ? "ledger" : "finding", position, text, source: entry }];
}

function notesOfUse(use: ToolUse): Note[] {
  const { call, result, position, output, runningId } = use;
  const kind = wordsKindOf(use);
  if (!kind || !result || runningId) return [];
  const plan = kind === "plan" ? stringField(asObject(call.input), "plan") : undefined;
  if (!plan) return [{ kind, position, text: result.text, source: result }];
  // An approval may repeat the plan, and a refusal gives its reason.
  const answer = output.replace(plan, "").trim();
  return [
    { kind, position, text: plan, source: call },
    { kind: "answer", position, text: answer, source: result },
  ];
}

/** The room that these notes would take in full. It stops counting past `limit`. */
export function notesTokens(compaction: Compaction, notes: readonly Note[], limit: number): number {
  let tokens = 0;
  for (const note of notes) if (tokens <= limit) tokens += sizeOf(compaction, note);
  return Math.min(limit, tokens);
}

function sizeOf({ counter }: Compaction, { kind, text }: Note): number {
  return (
    Math.min(counter.text(text), kind === "skill" ? MAX_SKILL_TOKENS : Number.POSITIVE_INFINITY) +
    LABEL_TOKENS
  );
}

export interface QuotedNotes {
  readonly lines: readonly string[];
  /** Every note is there, and none was shortened for want of room. */
  readonly isComplete: boolean;
}

/** Shortens the longest notes until all fit. If there are too many, the least important and oldest go. */
export function quoteNotes(compaction: Compaction, notes: readonly Note[], budget: Allowance): QuotedNotes {
  const { counter, archive } = compaction;
  const sizes = new Map<Note, number>();
  let needed = 0;
  for (const note of notes.toReversed().sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))) {
    const size = sizeOf(compaction, note);
    needed += Math.min(size, MIN_NOTE_TOKENS + LABEL_TOKENS);
    if (needed > budget.left) break;
    sizes.set(note, size);
  }

  // Findings are shortened before the user's words and the plans are.
  const isFirst = ({ kind }: Note): boolean => KINDS.indexOf(kind) <= KINDS.indexOf("plan");
  const [first, second] = [
    [...sizes.keys()].filter(isFirst),
    [...sizes.keys()].filter((note) => !isFirst(note)),
  ];
  const sizeAt = (note: Note): number => sizes.get(note) ?? 0;
  const reserved = second.reduce(
    (sum, note) => sum + Math.min(sizeAt(note), MIN_NOTE_TOKENS + LABEL_TOKENS),
    0,
  );
  const quotes = new Map<Note, string>();
  let isComplete = sizes.size === notes.length;
  for (const group of [first, second]) {
    const cap = fairCap(group.map(sizeAt), budget.left - (group === first ? reserved : 0));
    isComplete &&= cap === Number.POSITIVE_INFINITY;
    for (const note of group) {
      const text = clip(note.text, Math.min(cap, sizeAt(note)) - LABEL_TOKENS, counter, () => "[…]");
      const quote = `${LABELS[note.kind]} [${archive.reference(archive.placeOf(note.source))}]:\n${fenced(text)}`;
      if (budget.trySpend(quote)) quotes.set(note, quote);
    }
  }
  const lines = notes.flatMap((note) => quotes.get(note) ?? []);
  const missing = notes.length - lines.length;
  return { lines: missing > 0 ? [...lines, `- ${missing} more in the archive`] : lines, isComplete };
}
