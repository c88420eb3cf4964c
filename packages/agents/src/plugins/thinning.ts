import type { ContextReport, Edit, Marks, Revision } from "../context/protocol.js";
import { askFor, type SessionLocation } from "./ask.js";
import { settings } from "./settings.js";

/** A shorter result has no run of lines that a reference would replace. */
const SHORTEST_REPEAT = 200;

/** For each session, the size below which thinning would fail again. */
const retrySizes = new Map<string, number>();

export function couldRepeat(text = ""): boolean {
  return text.length >= SHORTEST_REPEAT;
}

/** `late` is a little below the size at which the host compacts, where that is known. */
export function marksFor(session: string, late: number | undefined): Marks {
  const least = retrySizes.get(session) ?? 0;
  const raised = (mark: number | undefined): number | undefined =>
    mark && mark > 0 ? Math.max(mark, least) : undefined;
  return { early: raised(settings.keepUnder), late: raised(late) };
}

/** pith's edits to a conversation, by call id. There are none if anything goes wrong. */
export async function editsFor(
  location: SessionLocation,
  report: ContextReport,
): Promise<Map<unknown, Edit>> {
  const { edits = [], isThinned, retryAt } = (await askFor<Revision>("context", location, report)) ?? {};
  if (retryAt) retrySizes.set(location.session, retryAt);
  else if (isThinned) forgetAttempts(location.session);
  return new Map(edits.map((edit) => [edit.id, edit]));
}

/** Call when the context has become small again. */
export function forgetAttempts(session: string): void {
  retrySizes.delete(session);
}

/** A result's blocks with `text` in place of their own. Images stay. */
export function withText<Block extends { type: string }>(
  blocks: readonly Block[],
  text: string,
): (Block | { type: "text"; text: string })[] {
  return [{ type: "text", text }, ...blocks.filter(({ type }) => type !== "text")];
}
