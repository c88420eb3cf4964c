import { asObject, asString, isObject, type Json } from "../../json.js";
import { isHostText } from "../../session/words.js";
import { blocksOf } from "../formats/format.js";
import { withTime } from "./times.js";
import { hostText, INTERRUPTED } from "./turns.js";

interface Message {
  readonly role: unknown;
  readonly content: Json[];
}

export function isClaudeCodeLine(line: Json): boolean {
  return (line.type === "user" || line.type === "assistant") && isObject(line.message);
}

/** The conversation of a Claude Code log as Anthropic Messages, from before any summary that replaced it. */
export function readClaudeCodeLog(records: readonly Json[]): { messages: Message[] } {
  const lines = records.map(asUserLine);
  // A sub-agent's own file holds nothing but side-chain lines.
  const hasMainLine = lines.some((line) => isClaudeCodeLine(line) && !line.isSidechain);
  const own = lines.filter((line) => !hasMainLine || !line.isSidechain);
  const branch = currentBranch(own);
  const messageLines = own.filter(isClaudeCodeLine);

  // One response spans several lines, and the results of parallel calls are not on the main branch. So both
  // are matched by id.
  const responses = new Map<unknown, Message>();
  const results = new Map<unknown, Json>();
  const turns: Message[] = [];
  const idOf = (line: Json): unknown => asObject(line.message).id ?? line;
  const onBranch = new Set(messageLines.filter((line) => branch.has(line)).map(idOf));
  for (const line of messageLines) {
    const blocks = blocksOf(asObject(line.message).content);
    for (const block of blocks) if (block.type === "tool_result") results.set(block.tool_use_id, block);
    if (!onBranch.has(idOf(line)) || line.isApiErrorMessage || (line.isCompactSummary && turns.length > 0))
      continue;

    const turn =
      responses.get(idOf(line)) ?? withTime<Message>({ role: line.type, content: [] }, line.timestamp);
    if (!responses.has(idOf(line))) turns.push(turn);
    responses.set(idOf(line), turn);
    const own = blocks.filter(
      ({ type, text }) => type !== "tool_result" && (type !== "text" || asString(text).trim() !== ""),
    );
    turn.content.push(...(line.isMeta ? own.map(asHostBlock) : own));
  }

  const nonEmpty = turns.filter((turn) => turn.content.length > 0);
  return {
    messages: nonEmpty.flatMap((turn) => [turn, ...answersTo(turn, results, turn === nonEmpty.at(-1))]),
  };
}

/** A message that was typed during a turn is logged as an attachment. */
function asUserLine(line: Json): Json {
  const { type, prompt, isMeta } = asObject(line.attachment);
  if (line.type !== "attachment" || type !== "queued_command") return line;
  return { ...line, type: "user", isMeta, message: { role: "user", content: prompt } };
}

/**
 * A message has no field to say that the host wrote it. So wrap the text in the tag that Claude Code uses for
 * its own text.
 */
function asHostBlock(block: Json): Json {
  if (block.type !== "text" || isHostText(asString(block.text))) return block;
  return { ...block, text: hostText(asString(block.text)) };
}

function answersTo(turn: Message, results: ReadonlyMap<unknown, Json>, isLast: boolean): Message[] {
  const calls = turn.content.filter((block) => block.type === "tool_use");
  const content = calls.flatMap(({ id }): Json[] => {
    const interrupted = { type: "tool_result", tool_use_id: id, content: INTERRUPTED, is_error: true };
    return isLast && !results.has(id) ? [] : [results.get(id) ?? interrupted];
  });
  return content.length > 0 ? [{ role: "user", content }] : [];
}

/**
 * After the user goes back to an earlier prompt, the abandoned lines stay in the file. Following each line's
 * parent skips them.
 */
function currentBranch(lines: readonly Json[]): Set<Json> {
  const positions = new Map(lines.map((line, position) => [line.uuid, position]));
  const branch = new Set<Json>();
  let position = lines.findLastIndex(isClaudeCodeLine);
  for (let line = lines[position]; line && !branch.has(line); line = lines[position]) {
    branch.add(line);
    const parent = line.parentUuid ?? line.logicalParentUuid;
    if (!parent && line.parentUuid === null) break;
    position = (parent ? positions.get(parent) : undefined) ?? position - 1;
  }
  return branch;
}
