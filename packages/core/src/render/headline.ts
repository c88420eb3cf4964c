// The first and last lines of a display.
import type { Assessment } from "../assess/assessment.js";
import type { Verdict } from "../classification.js";
import { isAskedFor } from "../command/plan.js";
import type { Report } from "../read/dossier.js";
import { clip, counted } from "../text/size.js";
import type { Scene } from "./scene.js";

const MARKS: Readonly<Partial<Record<Verdict, string>>> = { passed: "✓ ", failed: "✗ ", problems: "! " };
const HEADLINE_WIDTH = 300;

function labelled({ pattern, summary }: Report): string {
  return `${pattern.label ?? pattern.name}: ${summary}`;
}

export function summaryOf({ headlined }: Assessment): string | undefined {
  return headlined.length > 1 ? headlined.map(labelled).join("; ") : headlined[0]?.summary;
}

function statusOf({ end, assessment }: Scene): string {
  const parts = [end.exitCode === null ? undefined : `exit ${end.exitCode}`, end.signal].filter(
    (part) => part,
  );
  return parts.length > 0 && assessment.verdict !== "passed" ? ` (${parts.join(", ")})` : "";
}

export function headline(scene: Scene): string {
  const { plan, assessment, size } = scene;
  const { verdict, headlined, toolsFoundErrors } = assessment;
  const mark = MARKS[verdict] ?? "";
  // What a file says of some earlier run is no verdict on the command that printed it.
  const isOwnReport = verdict === "failed" || !isAskedFor(plan.category);
  if (isOwnReport && headlined.length > 0) {
    return mark + clip(headlined.map(labelled).join("; "), HEADLINE_WIDTH) + statusOf(scene);
  }
  if (verdict === "failed") return mark + plan.label + statusOf(scene);
  // Error lines in a log are shown, but only a tool's own report is ground for an alarm.
  const alarm = isOwnReport && toolsFoundErrors ? mark : "";
  return `${alarm}${plan.label}: excerpt of ${Math.ceil(size / 1024)} KiB${statusOf(scene)}`;
}

export function footer({ lineCount, end }: Scene): string {
  const caveats = [end.partial && "partial", end.remark].filter((part) => part).join("; ");
  const extent = counted(lineCount, "line") + (caveats && ` (${caveats})`);
  return end.runId ? `${extent}: pith recall ${end.runId} [FROM-TO | WORDS]` : `${extent} in all`;
}
