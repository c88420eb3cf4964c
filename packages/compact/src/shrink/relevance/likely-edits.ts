import { posix } from "node:path";
import type { FileHistory } from "../../session/files.js";
import { isLookup } from "../../session/shell.js";
import type { ToolUse } from "../../session/tool-uses.js";
import type { Compaction } from "../compaction.js";
import type { RecentContext } from "./recent-context.js";

const DOCUMENT = /\.(?:mdx?|rst|txt)$/;
const FILE_NAME = /[\w.-]*\w/g;
const MAX_FILES = 40;
/** Only this many of the most recently accessed files are weighed at all. */
const MAX_CANDIDATES = 60;

/**
 * How fast a file's odds of being edited fall as each count grows. These exponents were fitted to the edits
 * in public sessions.
 */
const DECAY = {
  usesSince: 0.4,
  /** If the agent read a file and then changed others instead, it probably read that one only for reference. */
  changesSince: 0.6,
};

/** What each fact multiplies a file's odds by. */
const ODDS = {
  namedInTask: 1.4,
  /** The task names the file, and the agent has not changed it yet. */
  namedAndUnchanged: 3.5,
  namedInDiscussion: 1.5,
  /** Documents are mostly read for reference. */
  document: 0.3,
  accessedSinceRequest: 2,
  onlySearched: 0.6,
  created: 2,
  /** A script that the agent created and ran has mostly done its job. */
  script: 0.7,
};

export interface RankedFile {
  readonly file: FileHistory;
  /** How likely each of its lines is to be edited soon, compared with those of other files. */
  readonly odds: number;
}

/** The files that the agent is most likely to edit next, best first. */
export function likelyEdits({ files, uses }: Compaction, recent: RecentContext): RankedFile[] {
  const named = new Set(recent.task.match(FILE_NAME));
  const discussed = new Set(recent.discussion.match(FILE_NAME));
  const isNamed = ({ path }: FileHistory): boolean => named.has(posix.basename(path));
  const candidates = files.filter((file, filesSince) => filesSince < MAX_CANDIDATES || isNamed(file));
  const scripts = new Set(candidates.filter((file) => isCreated(file) && wasRun(file, uses)));
  // Changes to the agent's own scripts do not count. Writing one to reproduce a fault does not mean that it
  // is done with the files it read.
  const changes = candidates.flatMap((file) =>
    file.lastChange && !scripts.has(file) ? file.lastChange : [],
  );

  const scored = candidates.map((file) => {
    // A search passes through many files, so it does not count as opening one.
    const opened = file.accesses.findLast(({ use, event }) => use.isFileOnly || event.kind !== "read");
    const { order, position } = (opened ?? file.last).use;
    const changesSince = changes.filter(({ use }) => use.order > order).length;
    let odds = (uses.length - order) ** -DECAY.usesSince;
    if (!file.lastChange) odds *= (1 + changesSince) ** -DECAY.changesSince;
    if (isNamed(file)) odds *= file.lastChange ? ODDS.namedInTask : ODDS.namedAndUnchanged;
    if (discussed.has(posix.basename(file.path))) odds *= ODDS.namedInDiscussion;
    if (DOCUMENT.test(file.path)) odds *= ODDS.document;
    if (!opened) odds *= ODDS.onlySearched;
    if (position > recent.requestPosition) odds *= ODDS.accessedSinceRequest;
    if (isCreated(file)) odds *= scripts.has(file) ? ODDS.script : ODDS.created;
    return { file, odds };
  });
  return scored.sort((a, b) => b.odds - a.odds).slice(0, MAX_FILES);
}

function isCreated({ accesses }: FileHistory): boolean {
  return accesses[0]?.event.kind === "write";
}

function wasRun({ path }: FileHistory, uses: readonly ToolUse[]): boolean {
  const name = posix.basename(path);
  return uses.some(
    ({ command = "", isFileOnly }) =>
      !isFileOnly && command.includes(name) && !isLookup(command) && !command.startsWith("git "),
  );
}
