import type { ViewerData } from "./data.js";
import { renderPage } from "./frame/index.js";
import { NOTICES, SCRIPT, STYLES, WORKER } from "./generated/page.js";
import { PANES, PLAYGROUND_CONTROLS, STATISTICS } from "./markup.js";

export * from "./data.js";

/** Embeds JSON in a script element. Every `<` is escaped, so no text can end the element or open a comment. */
function embed(id: string, value: unknown): string {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/** The whole page, as one file. */
export function renderViewer(data: ViewerData): string {
  return renderPage({
    title: data.run?.command ?? "Playground",
    header: (data.run ? "" : PLAYGROUND_CONTROLS) + STATISTICS,
    body: [PANES, embed("data", data), embed("worker", WORKER), embed("third-party-notices", NOTICES)].join(
      "\n",
    ),
    styles: STYLES,
    script: SCRIPT,
  });
}
