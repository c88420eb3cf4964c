// When the agent reads a long run of lines that the conversation already holds, a one-line reference replaces them.
import { posix } from "node:path";
import type { FileRead } from "../../session/file-reads.js";
import { isDistinctive } from "../../session/known-text.js";
import { numberedLike, readNumberedLine } from "../../session/line-numbers.js";
import { hasReference, REFERENCE_WORDS } from "../../session/marks.js";
import { readsInResult, type ToolUse } from "../../session/tool-uses.js";
import { MIN_RUN } from "./sizes.js";

/** If a line occurs many times in a file, only this many of its places are tried. */
const MAX_PLACES = 6;
const REFERENCE =
  /^\[lines (\d+)-(\d+) left out: the same as lines (\d+)-\d+ of (.+) in call (\S+) above\. Read them again to see them here\.\]$/;

/** Lines of a file that the context holds, and the call that read or wrote them. */
interface Target {
  readonly callId: string;
  readonly path: string;
  readonly lines: readonly string[];
  readonly start: number;
}

/** Lines that a read shares with a target, by the offset of the first in each. */
interface Run {
  readonly target: Target;
  readonly inRead: number;
  readonly inTarget: number;
  readonly length: number;
}

/** The use's result, with each long run of known lines cut to its first line, a reference and its last line. */
export function withReferences(use: ToolUse, text: string, earlier: readonly ToolUse[]): string {
  const lines = text.split("\n");
  const targets: Target[] = [];
  for (const read of readsInResult(use).toReversed()) {
    const ofFile = targetsFor(read, use, earlier);
    targets.push(...ofFile);
    for (const { target, inRead, inTarget, length } of sharedRuns(read, ofFile).toReversed()) {
      const span = (first: number): string => `${first + 1}-${first + length - 2}`;
      const here = `lines ${span((read.start ?? 0) + inRead)}`;
      const there = `${span(target.start + inTarget)} of ${target.path} in call ${target.callId}`;
      const reference = `[${here}${REFERENCE_WORDS}${there} above. Read them again to see them here.]`;
      lines.splice(read.index + inRead + 1, length - 2, reference);
    }
  }
  const referenced = lines.join("\n");
  // Use the references only if expanding them gives back exactly the same text.
  return referenced !== text && expand(referenced, targets) === text ? referenced : text;
}

/** Puts the lines back in the place of each reference. */
export function withoutReferences(text: string, uses: readonly ToolUse[]): string {
  return expand(text, uses.filter(({ call }) => text.includes(` ${call.id} above`)).flatMap(targetsIn));
}

/**
 * The earlier text that this read may refer to. There is none if the agent seems to need the lines in full,
 * as after a failed edit or when it asks for them again.
 */
function targetsFor(read: FileRead, { position }: ToolUse, earlier: readonly ToolUse[]): Target[] {
  const isOfFile = ({ path }: { path: string }): boolean => path === read.path;
  const ofFile = earlier.filter(({ files }) => files.some(isOfFile));
  const last = ofFile.at(-1);
  const previousPosition = earlier.findLast((use) => use.position < position)?.position;
  const isAskedAgain =
    last?.position === previousPosition && last?.files.every(({ kind }) => kind === "read");
  if (read.start === undefined || !last || last.failed || isAskedAgain) return [];
  const wasReferenced = earlier
    .slice(last.order)
    .some(({ output }) => hasReference(output) && output.includes(read.path));
  if (wasReferenced) return [];
  return ofFile.flatMap(targetsIn).filter(isOfFile).reverse();
}

function targetsIn(use: ToolUse): Target[] {
  const { id: callId, callerId } = use.call;
  if (use.failed || callerId || /\s/.test(callId)) return [];
  const reads = readsInResult(use).flatMap(({ path, lines, start }) =>
    start ? { callId, path, lines, start } : [],
  );
  const writes = use.files.flatMap((event) =>
    event.kind === "write" ? { callId, path: event.path, lines: event.text.split("\n"), start: 1 } : [],
  );
  return [...reads, ...writes];
}

function sharedRuns({ lines }: FileRead, targets: readonly Target[]): Run[] {
  const places = new Map<string, Pick<Run, "target" | "inTarget">[]>();
  for (const target of lines.length >= MIN_RUN.lines ? targets : []) {
    for (const [inTarget, line] of target.lines.entries()) {
      const known = places.get(line) ?? [];
      if (isDistinctive(line) && known.length < MAX_PLACES)
        places.set(line, [...known, { target, inTarget }]);
    }
  }
  const runs: Run[] = [];
  for (let inRead = 0; inRead < lines.length; inRead++) {
    let longest: Run | undefined;
    for (const { target, inTarget } of places.get(lines[inRead] ?? "") ?? []) {
      let length = 1;
      while (inRead + length < lines.length && lines[inRead + length] === target.lines[inTarget + length])
        length++;
      if (length > (longest?.length ?? 0)) longest = { target, inRead, inTarget, length };
    }
    if (!longest) continue;
    const shared = lines.slice(inRead, inRead + longest.length);
    if (shared.length >= MIN_RUN.lines && shared.join("\n").length >= MIN_RUN.chars) runs.push(longest);
    inRead += longest.length - 1;
  }
  return runs;
}

function expand(text: string, targets: readonly Target[]): string {
  const lines = text.split("\n").flatMap((line, at, all) => {
    const [, first, last, targetFirst, path = "", callId] = REFERENCE.exec(line) ?? [];
    if (!callId) return line;
    const [previous = "", next = ""] = [all[at - 1], all[at + 1]];
    const count = Number(last) - Number(first) + 1;
    for (const target of targets) {
      if (target.callId !== callId || posix.basename(target.path) !== posix.basename(path)) continue;
      const offset = Number(targetFirst) - target.start;
      const [above, below] = [target.lines[offset - 1], target.lines[offset + count]];
      // The lines before and after the reference show whether the target is unchanged, and whether the lines
      // were numbered.
      if (above === undefined || below === undefined || !next.endsWith(below)) continue;
      const shared = target.lines.slice(offset, offset + count);
      if (previous === above) return shared;
      if (readNumberedLine(previous)?.text !== above) continue;
      return shared.map((text, index) => numberedLike(previous, { number: Number(first) + index, text }));
    }
    return line;
  });
  return lines.join("\n");
}
