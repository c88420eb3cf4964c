import type { Section } from "../read/outline.js";
import type { Line } from "../text/lines.js";
import { counted, fitLines, sizeOfLines } from "../text/size.js";

const MARKER_ROOM = 120;

interface EndsOptions {
  readonly budget: number;
  /** The share of the budget that goes to the first lines. */
  readonly headShare: number;
  readonly lineCount: number;
  /** Opens the gap's marker. */
  readonly marker: string | undefined;
}

/** The first and last lines, exactly as printed, with the gap between them marked. */
export function renderEnds(
  lines: readonly Line[],
  { budget, headShare, lineCount, marker }: EndsOptions,
): string[] {
  const texts = lines.map(({ text }) => text);
  const head = fitLines(texts, (budget - MARKER_ROOM) * headShare);
  const gapAt = lines.findLastIndex(({ number }, index) => number !== (lines[index - 1]?.number ?? 0) + 1);
  const tailCandidates = texts.slice(Math.max(head.length, gapAt)).reverse();
  const tail = fitLines(tailCandidates, budget - MARKER_ROOM - sizeOfLines(head)).reverse();
  const [from, to] = [head.length + 1, lineCount - tail.length];
  if (from > to) return [...head, ...tail];
  const gap = `[… ${counted(to - from + 1, "line")} left out: L${from}-${to}]`;
  return [...head, marker ? `${marker} ${gap}` : gap, ...tail];
}

/** When not all sections fit, those with the most lines are kept. */
export function renderOutline(sections: readonly Section[], lineCount: number, budget: number): string[] {
  const entries = sections.map(({ title, from, count }, index) => {
    const to = (sections[index + 1]?.from ?? lineCount + 1) - 1;
    const text = count > 1 ? `L${from} ${title} ×${count}` : `L${from} ${title}`;
    return { from, text, size: count > 1 ? count : to - from + 1 };
  });
  const largestFirst = entries.toSorted((a, b) => b.size - a.size);
  const fitting = fitLines(
    largestFirst.map(({ text }) => text),
    budget,
  ).length;
  const kept = largestFirst.slice(0, fitting).sort((a, b) => a.from - b.from);
  const rest = entries.length > fitting ? [`… and ${entries.length - fitting} smaller`] : [];
  return [...kept.map(({ text }) => text), ...rest];
}
