import type { Findings } from "../classification.js";
import { isError } from "../problem-kinds.js";
import { decodeOutput } from "../text/decode.js";
import { byteLength, estimateTokens } from "../text/size.js";
import { renderDisplay } from "./display.js";
import { footer } from "./headline.js";
import { isReadAsIs, type Scene } from "./scene.js";

/** The most that a condensed display may weigh against the output, to be worth a trip to the store. */
const WORTHWHILE = 0.85;
const CLEAR_GAIN = 0.5;
const BINARY_SHARE = 0.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what tells binary data from text
const NOT_TEXT = /[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]/g;

function isBinary(text: string): boolean {
  return text.includes("\0") && (text.match(NOT_TEXT)?.length ?? 0) > text.length * BINARY_SHARE;
}

function wholeLimit(scene: Scene): number {
  const { plan, limits, assessment } = scene;
  if (plan.category === "content") return limits.displayCap;
  return isReadAsIs(scene) && assessment.verdict !== "failed" ? limits.dataBudget : 0;
}

/** Decides between the output as it is and the condensed display, which is never the longer of the two. */
export function chooseDisplay(scene: Scene, opening: Buffer): Pick<Findings, "display" | "whole"> {
  const { size, limits, end, assessment, plan } = scene;
  const asItIs = { display: decodeOutput(opening), whole: true };
  const isSmall = size <= limits.smallThreshold;
  const isExplainedFailure =
    assessment.verdict === "failed" && assessment.isExplained && assessment.problems.some(isError);
  if (isSmall && !isExplainedFailure) return asItIs;
  if (!isSmall && isBinary(asItIs.display)) {
    const status = end.exitCode ? `✗ ${plan.label} (exit ${end.exitCode})` : plan.label;
    return { display: `${status}: ${size} bytes of binary data; ${footer(scene)}\n`, whole: false };
  }
  const fits = size <= opening.length;
  if (fits && size <= wholeLimit(scene)) return asItIs;

  const display = renderDisplay(scene);
  if (!fits) return { display, whole: false };
  const ratio = isSmall ? CLEAR_GAIN : WORTHWHILE;
  const isShorter = byteLength(display) <= size * ratio;
  const isCheaper = estimateTokens(display) <= estimateTokens(asItIs.display) * ratio;
  return isShorter && isCheaper ? { display, whole: false } : asItIs;
}
