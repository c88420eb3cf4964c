import type { Findings } from "../classification.js";
import { decodeOutput } from "../input/decode.js";
import { byteLength, estimateTokens } from "../text/size.js";
import { type Analysis, isAboutFailure, isExplainedByPack, isOnlyText } from "./analysis.js";
import { fitDisplay } from "./fit.js";
import { footer, verdictPart } from "./headline.js";
import type { DisplayPart } from "./parts.js";
import { printDisplay } from "./print.js";

/** A condensed display is used only if it is at most this share of the output, since it may cost the agent a recall. */
const MAX_RATIO = 0.85;
/** The stricter ratio for small output, and for a failure that no pack explains. */
const CAUTIOUS_RATIO = 0.5;
const BINARY_SHARE = 0.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what tells binary data from text
const NOT_TEXT = /[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]/g;

export interface Chosen extends Pick<Findings, "display" | "parts" | "whole"> {
  readonly reason?: WholeReason;
}

function isBinary(text: string): boolean {
  return text.includes("\0") && (text.match(NOT_TEXT)?.length ?? 0) > text.length * BINARY_SHARE;
}

/** Why the agent gets the output as it is. */
export type WholeReason = "small" | "askedFor" | "noSummary" | "savesLittle" | "notHalved";

/** A reason to show the output whole that is known without building the condensed display. */
function reasonNotToCondense(analysis: Analysis): WholeReason | undefined {
  const { assessment, fits, size, limits } = analysis;
  if (fits && isOnlyText(analysis)) return "askedFor";
  const isExplainedFailure = assessment.verdict === "failed" && isExplainedByPack(analysis);
  if (size <= limits.smallThreshold && !isExplainedFailure) return "small";
  if (fits && !isAboutFailure(analysis) && assessment.inHeadline.length === 0) return "noSummary";
  return undefined;
}

function isWorthIt(condensed: string, output: string, size: number, ratio: number): boolean {
  if (byteLength(condensed) > size * ratio) return false;
  // A token is 1 to about 10 bytes, so a display this much shorter must have few enough tokens too.
  if (byteLength(condensed) * 10 <= size * ratio) return true;
  return estimateTokens(condensed) <= estimateTokens(output) * ratio;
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
  const { size, fits, limits, commandInfo } = analysis;
  const output = decodeOutput(firstBytes);
  const isSmall = size <= limits.smallThreshold;
  if (!isSmall && isBinary(output)) {
    const text = `${commandInfo.label}: ${size} bytes of binary data`;
    return condense(analysis, [{ ...verdictPart(analysis), text, cause: undefined }]);
  }
  const reason = reasonNotToCondense(analysis);
  if (reason) return { display: output, whole: true, reason };

  const condensed = condense(analysis);
  const isCautious = isSmall || (isAboutFailure(analysis) && !isExplainedByPack(analysis));
  const ratio = isCautious ? CAUTIOUS_RATIO : MAX_RATIO;
  if (!(fits || isSmall) || isWorthIt(condensed.display, output, size, ratio)) return condensed;
  return { display: output, whole: true, reason: isCautious ? "notHalved" : "savesLittle" };
}
