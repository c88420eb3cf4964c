import { posix } from "node:path";
import { textOf } from "../formats/format.js";
import type { FileHistory } from "../history/files.js";
import type { History } from "../history/history.js";

const MOST_FILES = 16;
/** How much a file's claim falls with each file that was touched, or changed, after it. */
const DECAY = 0.75;

/** A file that was only read is usually edited soon, or not at all. */
const HALF_WEIGHT_STEPS = 10;
/** A file that is named in the latest words of the conversation. */
const NAMED_WEIGHT = 0.25;
const LATEST_TEXTS = 4;
/** A touch this many steps after the last one is a return to the file. */
const VISIT_GAP = 4;
const MOST_RETURNS = 4;
const RETURN_WEIGHT = 0.15;

/** The files that the agent is most likely to edit next, with the strength of each one's claim. */
export function filesInHand({ files, entries, steps }: History): { file: FileHistory; weight: number }[] {
  const texts = entries
    .slice(-50)
    .filter(({ role }) => role !== "system")
    .map(textOf);
  const latestWords = texts.filter(Boolean).slice(-LATEST_TEXTS).join("\n");
  const orderOfChange = ({ lastChange }: FileHistory): number => lastChange?.step.order ?? 0;
  const changed = files
    .filter(({ lastChange }) => lastChange)
    .sort((a, b) => orderOfChange(b) - orderOfChange(a));
  const changeRanks = new Map(changed.map((file, rank) => [file, rank]));

  const weighted = files.map((file, rank) => {
    // Changes are ranked apart, so that a burst of reading does not push out the files being edited.
    const changeRank = changeRanks.get(file) ?? Number.POSITIVE_INFINITY;
    const age = steps.length - file.last.step.order;
    const recency = DECAY ** rank / (1 + age / HALF_WEIGHT_STEPS) + DECAY ** changeRank;
    const named = latestWords.includes(posix.basename(file.path)) ? NAMED_WEIGHT : 0;
    const returns = file.lastChange ? Math.min(MOST_RETURNS, countReturns(file)) : 0;
    return { file, weight: recency + named + RETURN_WEIGHT * returns };
  });
  return weighted.sort((a, b) => b.weight - a.weight).slice(0, MOST_FILES);
}

function countReturns({ touches }: FileHistory): number {
  return touches.filter(({ step }, at) => step.order - (touches[at - 1]?.step ?? step).order > VISIT_GAP)
    .length;
}
