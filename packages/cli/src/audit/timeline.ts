// A session's context over time, as an SVG chart.
import type { Timeline } from "@pith/agents/audit";
import { escapeHtml } from "@pith/viewer/frame";
import { scaleLinear } from "d3-scale";
import { count } from "../tables.js";

const SIZE = { width: 760, height: 320 };
const PLOT = { left: 76, right: 744, top: 12, bottom: 272 };
const TICKS = 6;

export const TIMELINE_STYLES = `
.timeline svg { width: 100%; height: auto; font-size: 12px; }
.timeline text { fill: currentColor; }
.timeline .grid { stroke: currentColor; opacity: 0.15; }
.timeline polyline { fill: none; stroke-width: 2; }
.timeline .without { stroke: #7d8590; color: #7d8590; }
.timeline .with { stroke: #1f9d55; color: #1f9d55; }
.timeline .gain { fill: #1f9d55; opacity: 0.15; }
.timeline .miss { fill: #e5484d; color: #e5484d; }
.misses .bar { background: #e5484d; }
.gains .bar:not(.negative) { background: #1f9d55; }`;

export function timelineChart({ name, requests }: Timeline): string {
  const largest = requests.reduce((most, { logged, sent }) => Math.max(most, logged, sent), 1);
  const x = scaleLinear([1, Math.max(2, requests.length)], [PLOT.left, PLOT.right]);
  const y = scaleLinear([0, largest], [PLOT.bottom, PLOT.top]).nice(TICKS);
  const pointsOf = (size: "logged" | "sent"): string[] =>
    requests.map((request, index) => `${x(index + 1).toFixed(1)},${y(request[size]).toFixed(1)}`);

  const rows = y.ticks(TICKS).map(
    (tokens) => `<line class="grid" x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(tokens)}" y2="${y(tokens)}"/>
<text x="${PLOT.left - 8}" y="${y(tokens) + 4}" text-anchor="end">${count(tokens)}</text>`,
  );
  const columns = x
    .ticks(TICKS)
    .filter(Number.isInteger)
    .map(
      (request) =>
        `<text x="${x(request)}" y="${PLOT.bottom + 18}" text-anchor="middle">${count(request)}</text>`,
    );
  const misses = requests.flatMap(({ sent, isMiss }, index) =>
    isMiss ? `<circle class="miss" cx="${x(index + 1)}" cy="${y(sent)}" r="4"/>` : [],
  );
  return `<figure class="chart timeline">
<figcaption>The longest session, request by request</figcaption>
<p><span class="without">━</span> without pith &emsp; <span class="with">━</span> with pith &emsp;
<span class="miss">●</span> a miss: the agent would have had to read something again</p>
<svg viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="The size of the context at each request, with and without pith">
${[...rows, ...columns].join("\n")}
<text x="${(PLOT.left + PLOT.right) / 2}" y="${SIZE.height - 8}" text-anchor="middle">request</text>
<text transform="translate(12 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)" text-anchor="middle">tokens of messages</text>
<polygon class="gain" points="${[...pointsOf("logged"), ...pointsOf("sent").reverse()].join(" ")}"/>
<polyline class="without" points="${pointsOf("logged").join(" ")}"/>
<polyline class="with" points="${pointsOf("sent").join(" ")}"/>
${misses.join("\n")}
</svg>
<p><small>${escapeHtml(name)}</small></p>
</figure>`;
}
