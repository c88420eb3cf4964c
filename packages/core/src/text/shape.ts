const SHAPE_WIDTH = 160;
const PATH_ID_OR_NUMBER = /(?<=\S )[\w.@~-]*\/[\w./@~-]+|\b[0-9a-f]{7,}\b|\d+/g;
const DATE_OR_TIME = /\d{4}[-/]\d\d[-/]\d\d[T ]?|\d\d:\d\d:\d\d(?:[.,]\d+)?Z?/g;
const TIMESTAMP_NEAR_START = /^.{0,60}?(?:\d:\d\d:\d\d|"(?:level|time|timestamp|ts|severity)" ?:)/;
const LEVEL_AT_START = /^\W{0,2}(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\b/;

/** What near-identical lines have in common: the text with numbers, ids and inner paths blanked. */
export function lineShape(text: string): string {
  return text.slice(0, SHAPE_WIDTH).replace(PATH_ID_OR_NUMBER, "#").replace(/\s+/g, " ").trim();
}

export function withoutTimestamps(text: string): string {
  return text.replace(DATE_OR_TIME, "");
}

export function looksLikeLogLine(text: string): boolean {
  return LEVEL_AT_START.test(text) || TIMESTAMP_NEAR_START.test(text);
}
