import { bar, count, section, unknownSection } from "../tables.js";
import {
  type Findings,
  largestSources,
  limitsOf,
  openingOf,
  percent,
  ROWS,
  TERMS,
  titleOf,
} from "./wording.js";

export function auditText(findings: Findings): string {
  const { tokens: total, stages, unknown } = findings;
  const sources = largestSources(findings);
  const largest = Math.max(1, ...sources.map(({ tokens }) => tokens));
  const sourceRows = sources.map(({ source, tokens }) => [
    source,
    count(tokens),
    percent(tokens / total),
    bar(tokens, largest),
  ]);
  const stageRows = stages.map((stage) => [
    titleOf(stage, findings),
    ...[stage.saved, stage.savedWithCache, stage.misses, stage.editMisses].map(percent),
    bar(stage.saved, 1),
  ]);
  const lines = [
    openingOf(findings),
    ...section(["Where they went", "tokens", "share"], sourceRows, [1, 2]),
    ...section(["With pith", "saved", "with cache", "misses", "in edits"], stageRows, [1, 2, 3, 4]),
    ...unknownSection(unknown.slice(0, ROWS)),
    "",
    ...Object.values(TERMS),
    ...limitsOf(findings),
  ];
  return `${lines.join("\n")}\n`;
}
