// The first and last lines of a display.
import type { Assessment } from "../assess/assessment.js";
import type { Verdict } from "../classification.js";
import { isContentOrData } from "../command/inspect.js";
import type { PatternReport } from "../read/report-builder.js";
import { clip, counted } from "../text/size.js";
import type { Analysis } from "./analysis.js";

const MARKS: Readonly<Partial<Record<Verdict, string>>> = { passed: "✓ ", failed: "✗ ", problems: "! " };
const HEADLINE_WIDTH = 300;

function labelled({ pattern, summary }: PatternReport): string {
  return `${pattern.label ?? pattern.name}: ${summary}`;
}

export function summaryOf({ inHeadline }: Assessment): string | undefined {
  return inHeadline.length > 1 ? inHeadline.map(labelled).join("; ") : inHeadline[0]?.summary;
}

function statusOf({ end, assessment }: Analysis): string {
  const parts = [end.exitCode === null ? undefined : `exit ${end.exitCode}`, end.signal].filter(
    (part) => part,
  );
  return parts.length > 0 && assessment.verdict !== "passed" ? ` (${parts.join(", ")})` : "";
}

export function headline(analysis: Analysis): string {
  const { commandInfo, assessment, size } = analysis;
  const { verdict, inHeadline, toolsFoundErrors } = assessment;
  const mark = MARKS[verdict] ?? "";
  // What a file says of some earlier run is no verdict on the command that printed it.
  const isOwnReport = verdict === "failed" || !isContentOrData(commandInfo.category);
  if (isOwnReport && inHeadline.length > 0) {
    return mark + clip(inHeadline.map(labelled).join("; "), HEADLINE_WIDTH) + statusOf(analysis);
  }
  if (verdict === "failed") return mark + commandInfo.label + statusOf(analysis);
  // Error lines in a log are shown, but only a tool's own report justifies a mark.
  const excerptMark = isOwnReport && toolsFoundErrors ? mark : "";
  return `${excerptMark}${commandInfo.label}: excerpt of ${Math.ceil(size / 1024)} KiB${statusOf(analysis)}`;
}

export function footer({ lineCount, end }: Analysis): string {
  const caveats = [end.partial && "partial", end.remark].filter((part) => part).join("; ");
  const extent = counted(lineCount, "line") + (caveats && ` (${caveats})`);
  return end.runId ? `${extent}: pith recall ${end.runId} [FROM-TO | WORDS]` : `${extent} in all`;
}
