import type { LanguageModel } from "ai";
import { namesIn } from "../../session/names.js";
import { textOf } from "../../transcript/formats/format.js";
import type { Compaction } from "../compaction.js";
import { fold } from "./fold.js";
import { requiredMessages } from "./kept-messages.js";
import { assemble, type Layout, ledgerEntry } from "./layout.js";
import type { RlmLimits } from "./rlm.js";

const SHARE = 0.12;
const MIN_TOKENS = 60;
const MAX_TOKENS = 2000;
const TITLE = "## Decisions and reasons, as a model read them from the archive";

/** The `rlm` strategy: the usual ledger, plus a model's notes on the decisions. Throws if the notes cannot be used. */
export async function withDecisions(
  compaction: Compaction,
  tokens: number,
  model: LanguageModel,
  limits?: RlmLimits,
): Promise<Layout> {
  const { counter, archive } = compaction;
  const room = tokens - counter.entries([...requiredMessages(compaction).values()]);
  const answerTokens = Math.min(MAX_TOKENS, Math.floor(room * SHARE));
  const layout = answerTokens >= MIN_TOKENS && fold(compaction, tokens - answerTokens - counter.text(TITLE));
  if (!layout) throw new Error("the budget leaves no room for a model's notes");

  const archived = archive.textBefore(compaction.entries[layout.tail.tailStart]);
  const { askForDecisions } = await import("./rlm.js");
  const answer = await askForDecisions(model, archived, answerTokens, limits);
  const notes = answer.split(/\r?\n/).filter((line) => /^\s*(?:[-*]|\d+\.) +\S/.test(line));
  if (notes.length === 0) throw new Error("the model's answer holds no list of decisions");

  const result = {
    ...layout,
    ledger: ledgerEntry(compaction, [textOf(layout.ledger), TITLE, ...notes].join("\n")),
  };
  if (counter.entries(assemble(compaction, result)) > tokens)
    throw new Error("the model's answer is too long");
  const unknown = namesToVerify(notes.join("\n")).find((name) => !containsWholeName(archived, name));
  if (unknown)
    throw new Error(`the model's answer names ${JSON.stringify(unknown)}, which is not in the history`);
  return result;
}

/** Identifiers, file names, paths, links and anything set as code. */
function namesToVerify(text: string): string[] {
  const code = [...text.matchAll(/`([^`\n]+)`/g)].map(([, quoted = ""]) => quoted.replace(/\(\)$/, ""));
  const paths = text.match(/https?:\/\/[^\s)`]*\w|(?:[\w.-]{1,80}\/){1,20}[\w-]+\.\w+/g) ?? [];
  return [...namesIn(text), ...code, ...paths];
}

/** Matches whole names only, so `parseItem` is not found in `parseItems`. */
function containsWholeName(text: string, name: string): boolean {
  return new RegExp(String.raw`(?<!\w(?=\w))${name.replace(/[^\w\s]/g, "\\$&")}(?!(?<=\w)\w)`).test(text);
}
