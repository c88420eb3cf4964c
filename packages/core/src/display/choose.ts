import type { Findings } from "../classification.js";
import { isError } from "../problem-kinds.js";
import { decodeOutput } from "../text/decode.js";
import { byteLength, estimateTokens } from "../text/size.js";
import { type Analysis, ranNamedTool } from "./analysis.js";
import { fitDisplay } from "./fit.js";
import { footer, verdictPart } from "./headline.js";
import type { DisplayPart } from "./parts.js";
import { printDisplay } from "./print.js";

/** The largest that a condensed display may be against the output, to be worth a possible recall. */
const MAX_RATIO = 0.85;
const MAX_RATIO_IF_SMALL = 0.5;
const BINARY_SHARE = 0.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what tells binary data from text
const NOT_TEXT = /[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]/g;

type Chosen = Pick<Findings, "display" | "parts" | "whole">;

function isBinary(text: string): boolean {
  return text.includes("\0") && (text.match(NOT_TEXT)?.length ?? 0) > text.length * BINARY_SHARE;
}

/** A file or a short listing that fits is never touched, but for the passing tests of a tool that ran beside it. */
export function isWantedWhole(analysis: Analysis): boolean {
  const { commandInfo, limits, size } = analysis;
  if (ranNamedTool(analysis)) return false;
  if (commandInfo.category === "data") return size <= Math.min(limits.dataBudget, limits.displayCap);
  return commandInfo.category === "content" && size <= limits.displayCap;
}

export function isExplainedFailure({ assessment }: Analysis): boolean {
  return assessment.verdict === "failed" && assessment.isExplained && assessment.problems.some(isError);
}

export function condense(analysis: Analysis, parts: readonly DisplayPart[] = fitDisplay(analysis)): Chosen {
  return {
    display: printDisplay(parts, { cwd: analysis.cwd, footer: footer(analysis) }),
    parts,
    whole: false,
  };
}

/** Decides between the output as it is and the condensed display, which is never the longer of the two. */
export function chooseDisplay(analysis: Analysis, firstBytes: Buffer): Chosen {
  const { size, limits, commandInfo } = analysis;
  const verbatim = { display: decodeOutput(firstBytes), whole: true };
  const isSmall = size <= limits.smallThreshold;
  if (isSmall && !isExplainedFailure(analysis)) return verbatim;
  if (!isSmall && isBinary(verbatim.display)) {
    const text = `${commandInfo.label}: ${size} bytes of binary data`;
    return condense(analysis, [{ ...verdictPart(analysis), text, cause: undefined }]);
  }
  if (isWantedWhole(analysis)) return verbatim;

  const condensed = condense(analysis);
  if (size > firstBytes.length) return condensed;
  // A table can be longer than its document, which then would lose values that there is room for.
  if (analysis.documents?.isData && condensed.parts?.some(({ kind }) => kind === "omission")) return verbatim;
  const ratio = isSmall ? MAX_RATIO_IF_SMALL : MAX_RATIO;
  const isShorter = byteLength(condensed.display) <= size * ratio;
  // A token is at least a byte and seldom more than ten, so a far shorter display needs no count.
  const isFarShorter = byteLength(condensed.display) * 10 <= size * ratio;
  const isCheaper =
    isFarShorter || estimateTokens(condensed.display) <= estimateTokens(verbatim.display) * ratio;
  return isShorter && isCheaper ? condensed : verbatim;
}
