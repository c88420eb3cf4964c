import type { Registry } from "@pith/core";
import type { Entry } from "../transcript/formats/format.js";
import { continuesOnServer, type Transcript } from "../transcript/transcript.js";
import { type Exchange, groupExchanges, pairCalls } from "./exchanges.js";
import { openFailures } from "./failures.js";
import { type FileHistory, fileHistories } from "./files.js";
import { readToolUses, type ToolUse } from "./tool-uses.js";

/** What is known of a conversation, as plain data. */
export interface Session {
  readonly entries: readonly Entry[];
  readonly exchanges: readonly Exchange[];
  /** The exchanges that a provider would refuse. */
  readonly broken: readonly Exchange[];
  readonly uses: readonly ToolUse[];
  readonly files: readonly FileHistory[];
  /** The calls that failed, and were not seen to pass since. Newest first. */
  readonly failures: readonly ToolUse[];
  /** The call that set the current to-do list. */
  readonly todoUse: ToolUse | undefined;
}

export function readSession(transcript: Transcript, registry: Registry): Session {
  const { entries } = transcript;
  const { exchanges, resultOf } = groupExchanges(entries, continuesOnServer(transcript));
  const uses = readToolUses(entries, resultOf);
  const files = fileHistories(uses);
  return {
    entries,
    exchanges,
    broken: exchanges.filter(({ broken }) => broken),
    uses,
    files,
    failures: openFailures(uses, files, registry),
    todoUse: uses.findLast(({ todos, failed }) => todos && !failed),
  };
}

/** Only the tool calls of a conversation, for callers that need no whole session. */
export function toolUsesIn(entries: readonly Entry[]): ToolUse[] {
  return readToolUses(entries, pairCalls(entries).resultOf);
}
