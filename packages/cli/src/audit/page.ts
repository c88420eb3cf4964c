import type { StageReport } from "@pith/agents/audit";
import { formatSize } from "@pith/store";
import { barChart, escapeHtml, renderPage } from "@pith/viewer/frame";
import { adviceOn, count } from "../tables.js";
import { TIMELINE_STYLES, timelineChart } from "./timeline.js";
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

function list(heading: string, items: readonly string[]): string {
  if (items.length === 0) return "";
  return `<section><h2>${heading}</h2><ul>${items.map((item) => `<li>${escapeHtml(item)}</li>`).join("")}</ul></section>`;
}

/** Charts of one kind, under the sentences that explain them. */
function group(kind: "gains" | "misses", terms: readonly string[], charts: readonly string[]): string {
  return `<section class="${kind}"><p>${escapeHtml(terms.join(" "))}</p>${charts.join("")}</section>`;
}

export function auditPage(findings: Findings): string {
  const { tokens: total, stages, longest, unknown, unread } = findings;
  const byStage = (caption: string, shareOf: (stage: StageReport) => number): string => {
    const bars = stages.map((stage) => ({
      label: titleOf(stage, findings),
      value: shareOf(stage),
      text: percent(shareOf(stage)),
    }));
    return barChart(caption, bars, 1);
  };
  const sources = largestSources(findings).map(({ source, tokens }) => ({
    label: source,
    value: tokens,
    text: percent(tokens / total),
  }));
  const tools = unknown.slice(0, ROWS).map((tool) => ({
    label: [tool.tool, adviceOn(tool)].filter(Boolean).join(": "),
    value: tool.bytes,
    text: `${formatSize(tool.bytes)} in ${count(tool.runs)} run${tool.runs === 1 ? "" : "s"}`,
  }));
  const cards = [
    `<p>${escapeHtml([openingOf(findings), ...limitsOf(findings)].join(" "))}</p>`,
    longest ? timelineChart(longest) : "",
    group(
      "gains",
      [TERMS.stages, TERMS.cache],
      [
        byStage("Tokens that pith would have saved", ({ saved }) => saved),
        byStage("The same, with cache", ({ savedWithCache }) => savedWithCache),
      ],
    ),
    group(
      "misses",
      [TERMS.miss],
      [
        byStage("Requests that would have been a miss", ({ misses }) => misses),
        byStage("Edits that would have been a miss", ({ editMisses }) => editMisses),
      ],
    ),
    barChart("Where the tokens went", sources),
    tools.length > 0 ? barChart("Commands that no pack knows", tools) : "",
    list(
      "Logs that could not be read",
      unread.map(({ path, reason }) => `${path}: ${reason}`),
    ),
  ];
  return renderPage({
    title: "Audit of past sessions",
    styles: TIMELINE_STYLES,
    body: `<main class="report">${cards.join("\n")}</main>`,
  });
}
