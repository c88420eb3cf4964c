import { looksLikeLogLine } from "@pith/core/internal";

const RECORDS = /^\s*(\[\s*)*\{\s*"|^\s*<\?xml(?![\s\S]{0,300}<(!DOCTYPE )?html)/i;
/** A JSON string of more characters than this is a passage of text, and not a value. */
const LONGEST_VALUE = 500;

function isMostlyPassages(json: string): boolean {
  const pieces = json.replace(/\\./g, "__").split('"');
  const passages = pieces.filter((piece, index) => index % 2 === 1 && piece.length > LONGEST_VALUE);
  return passages.join("").length > json.length / 2;
}

function isLog(text: string): boolean {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.length > 1 && lines.filter(looksLikeLogLine).length > lines.length / 2;
}

/** Whether a text with this start is prose. Anything that is not recognised as records or a log counts as prose. */
export function isProse(start: string): boolean {
  return RECORDS.test(start) ? isMostlyPassages(start) : !isLog(start);
}
