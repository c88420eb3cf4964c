import { parse as parseWithPlaces } from "@humanwhocodes/momoa";
import { messageOf, TranscriptError } from "../../errors.js";
import { isObject, isTooDeep, type Json, parseJson, TOO_DEEP, tryParse } from "../../json.js";

/** The records of a text that has one on each line. */
export function readJsonLines(text: string, notify: (notice: string) => void): Json[] {
  const lines = text.split("\n");
  const records: Json[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const found = recordsOn(line);
    if (found?.some((record) => isTooDeep(record)))
      throw new TranscriptError(`line ${index + 1} ${TOO_DEEP}`);
    if (found) for (const record of found) records.push(record);
    else if (records.length === 0) throw syntaxError(text, 0);
    else if (index < lines.length - 1) throw syntaxError(line, index);
    // An agent that is still running may have written only part of its last line.
    else notify(`line ${index + 1} is unfinished, and was left out`);
  }
  return records;
}

/** Two writers can put their records on one line. */
function recordsOn(line: string): Json[] | undefined {
  const values: unknown[] = [];
  for (let rest = line; rest !== ""; ) {
    try {
      values.push(parseJson(rest));
      rest = "";
    } catch (error) {
      const end = Number(/after JSON at position (\d+)/.exec(messageOf(error))?.[1]);
      if (!end) return undefined;
      values.push(tryParse(rest.slice(0, end)));
      rest = rest.slice(end);
    }
  }
  return values.every(isObject) ? values : undefined;
}

/** `JSON.parse` often does not say where it stopped, so the text is parsed again by a parser that does. */
function syntaxError(text: string, linesBefore: number): TranscriptError {
  try {
    parseWithPlaces(text);
    JSON.parse(text);
    return new TranscriptError(`line ${linesBefore + 1}: expected a JSON object`);
  } catch (error) {
    if (error instanceof RangeError) return new TranscriptError(`line ${linesBefore + 1} ${TOO_DEEP}`);
    const { line = 1, column = 1 } = error as { line?: number; column?: number };
    const cause = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
    return new TranscriptError(`line ${linesBefore + line}, column ${column}: malformed JSON: ${cause}`);
  }
}
