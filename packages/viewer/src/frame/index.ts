// The HTML around each of pith's pages. A page is a single file, and may load nothing and send nothing.
import { createHash } from "node:crypto";
import { FRAME_STYLES } from "../generated/frame.js";

export interface Page {
  /** Text, for the browser's tab and the heading. */
  readonly title: string;
  /** Markup. Put it in `<main class="report">`, where each `section` and chart is a card. */
  readonly body: string;
  /** Markup that follows the heading. */
  readonly header?: string;
  readonly styles?: string;
  /** The only script that the page may run. */
  readonly script?: string;
}

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** The value in words. Default: the number. */
  readonly text?: string;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Bars from a common left edge. It is a table, so a screen reader gets the figures. A negative value's bar is red.
 * A bar of the whole width stands for `whole`, or else for the largest value.
 */
export function barChart(caption: string, bars: readonly Bar[], whole = 0): string {
  const largest = bars.reduce((most, { value }) => Math.max(most, Math.abs(value)), whole) || 1;
  const rows = bars.map(({ label, value, text = value.toLocaleString("en") }) => {
    const width = ((100 * Math.abs(value)) / largest).toFixed(1);
    const bar = `<div class="bar${value < 0 ? " negative" : ""}" style="width:${width}%"></div>`;
    return `<tr><th scope="row">${escapeHtml(label)}</th><td>${bar}</td><td>${escapeHtml(text)}</td></tr>`;
  });
  return `<figure class="chart"><figcaption>${escapeHtml(caption)}</figcaption><table>${rows.join("")}</table></figure>`;
}

function policyFor(script: string | undefined): string {
  const always =
    "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; img-src data:";
  if (script === undefined) return always;
  return `${always}; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'; worker-src blob:`;
}

export function renderPage({ title, body, header = "", styles = "", script }: Page): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}">
<title>${escapeHtml(title)} · pith</title>
<style>${FRAME_STYLES}${styles}</style>
</head>
<body>
<header class="masthead"><span class="brand">pith</span><h1>${escapeHtml(title)}</h1>${header}</header>
${body}
${script === undefined ? "" : `<script>${script}</script>`}
</body>
</html>
`;
}
