import type { LanguageModel } from "ai";
import { textOf } from "../formats/format.js";
import type { History } from "../history/history.js";
import { namesIn } from "../ledger/names.js";
import { chunkCompress } from "./chunk-compress.js";
import { assemble, type Draft, ledgerEntry } from "./draft.js";
import { fixedPins } from "./pins.js";
import type { RlmLimits } from "./rlm.js";

const SHARE = 0.12;
const FEWEST_TOKENS = 60;
const MOST_TOKENS = 2000;
const TITLE = "## Decisions and reasons, as a model read them from the archive";

/** The `rlm` strategy: the ledger of `chunk_compress`, and what a model adds. It throws when the model adds nothing sound. */
export async function withDecisions(
  history: History,
  tokens: number,
  model: LanguageModel,
  limits?: RlmLimits,
): Promise<Draft> {
  const { meter, archive } = history;
  const room = tokens - meter.entries([...fixedPins(history).values()]);
  const answerTokens = Math.min(MOST_TOKENS, Math.floor(room * SHARE));
  const draft =
    answerTokens >= FEWEST_TOKENS && chunkCompress(history, tokens - answerTokens - meter.text(TITLE));
  if (!draft) throw new Error("the budget leaves no room for a model's notes");

  const source = archive.textBefore(draft.tail.cut);
  const { askForDecisions } = await import("./rlm.js");
  const answer = await askForDecisions(model, source, answerTokens, limits);
  const notes = answer.split(/\r?\n/).filter((line) => /^\s*(?:[-*]|\d+\.) +\S/.test(line));
  if (notes.length === 0) throw new Error("the model's answer holds no list of decisions");

  const result = {
    ...draft,
    ledger: ledgerEntry(history, [textOf(draft.ledger), TITLE, ...notes].join("\n")),
  };
  if (meter.entries(assemble(history, result)) > tokens) throw new Error("the model's answer is too long");
  const unknown = thingsNamed(notes.join("\n")).find((name) => !holdsWhole(source, name));
  if (unknown)
    throw new Error(`the model's answer names ${JSON.stringify(unknown)}, which is not in the history`);
  return result;
}

/** Identifiers, file names, paths, links and anything set as code. */
function thingsNamed(text: string): string[] {
  const code = [...text.matchAll(/`([^`\n]+)`/g)].map(([, quoted = ""]) => quoted.replace(/\(\)$/, ""));
  const paths = text.match(/https?:\/\/[^\s)`]*\w|(?:[\w.-]{1,80}\/){1,20}[\w-]+\.\w+/g) ?? [];
  return [...namesIn(text), ...code, ...paths];
}

/** `parseItem` is not in a text that only has `parseItems`. */
function holdsWhole(text: string, name: string): boolean {
  return new RegExp(String.raw`(?<!\w(?=\w))${name.replace(/[^\w\s]/g, "\\$&")}(?!(?<=\w)\w)`).test(text);
}
