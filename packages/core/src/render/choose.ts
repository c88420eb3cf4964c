import type { Findings } from "../classification.js";
import { isError } from "../problem-kinds.js";
import { decodeOutput } from "../text/decode.js";
import { byteLength, estimateTokens } from "../text/size.js";
import { type Analysis, isWantedVerbatim } from "./analysis.js";
import { renderDisplay } from "./display.js";
import { footer } from "./headline.js";

/** The largest that a condensed display may be against the output, to be worth a possible recall. */
const MAX_RATIO = 0.85;
const MAX_RATIO_IF_SMALL = 0.5;
const BINARY_SHARE = 0.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what tells binary data from text
const NOT_TEXT = /[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]/g;

function isBinary(text: string): boolean {
  return text.includes("\0") && (text.match(NOT_TEXT)?.length ?? 0) > text.length * BINARY_SHARE;
}

function wholeLimit(analysis: Analysis): number {
  const { commandInfo, limits, assessment } = analysis;
  if (commandInfo.category === "content") return limits.displayCap;
  return isWantedVerbatim(analysis) && assessment.verdict !== "failed" ? limits.dataBudget : 0;
}

/** Decides between the output as it is and the condensed display, which is never the longer of the two. */
export function chooseDisplay(analysis: Analysis, firstBytes: Buffer): Pick<Findings, "display" | "whole"> {
  const { size, limits, end, assessment, commandInfo } = analysis;
  const verbatim = { display: decodeOutput(firstBytes), whole: true };
  const isSmall = size <= limits.smallThreshold;
  const isExplainedFailure =
    assessment.verdict === "failed" && assessment.isExplained && assessment.problems.some(isError);
  if (isSmall && !isExplainedFailure) return verbatim;
  if (!isSmall && isBinary(verbatim.display)) {
    const status = end.exitCode ? `✗ ${commandInfo.label} (exit ${end.exitCode})` : commandInfo.label;
    return { display: `${status}: ${size} bytes of binary data; ${footer(analysis)}\n`, whole: false };
  }
  const fits = size <= firstBytes.length;
  if (fits && size <= wholeLimit(analysis)) return verbatim;

  const display = renderDisplay(analysis);
  if (!fits) return { display, whole: false };
  const ratio = isSmall ? MAX_RATIO_IF_SMALL : MAX_RATIO;
  const isShorter = byteLength(display) <= size * ratio;
  const isCheaper = estimateTokens(display) <= estimateTokens(verbatim.display) * ratio;
  return isShorter && isCheaper ? { display, whole: false } : verbatim;
}
