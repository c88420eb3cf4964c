// A search prints a file's path before each matching line. This file replaces those paths with one heading
// for each file.
import { estimateTokens } from "@pith/core/internal";
import { PATH_IN_SEARCH } from "../session/line-numbers.js";

const HEADING = /^\[(\d+) lines in (\S+)\]$/;

export function withFileHeadings(text: string): string {
  const runs: { path: string; lines: string[] }[] = [];
  for (const line of text.split("\n")) {
    const [, path = ""] = PATH_IN_SEARCH.exec(line) ?? [];
    if (runs.at(-1)?.path === path) runs.at(-1)?.lines.push(line);
    else runs.push({ path, lines: [line] });
  }
  const headed = runs.flatMap(({ path, lines }) => {
    const heading = `[${lines.length} lines in ${path}]`;
    const isWorthIt = lines.length > 1 && estimateTokens(heading) < estimateTokens(path) * lines.length;
    return isWorthIt ? [heading, ...lines.map((line) => line.slice(path.length + 1))] : lines;
  });
  return headed.join("\n");
}

export function withoutFileHeadings(text: string): string {
  let [path, linesLeft] = ["", 0];
  const lines = text.split("\n").flatMap((line) => {
    const separator = linesLeft-- > 0 ? /^\d+([:-])/.exec(line)?.[1] : undefined;
    if (separator) return path + separator + line;
    const heading = HEADING.exec(line);
    [path, linesLeft] = [heading?.[2] ?? "", Number(heading?.[1] ?? 0)];
    return heading ? [] : line;
  });
  return lines.join("\n");
}
