// The display, part by part, and the figures in the header.
import type { Span } from "@pith/core";
import type { Answer, PrintedPart } from "../worker/messages.js";
import { byId, counted, element, showMessage, showPane } from "./dom.js";

type Reveal = (span: Span, isOmission: boolean) => void;

/** `recorded`: a run that was stored with its display. `unrecorded`: one that was stored without. */
export type Source = "recorded" | "unrecorded" | "playground";

const DIFFERS =
  "The agent read a different display from the one that these patterns make now. The marks beside the lines are for the new one. ";
const UNRECORDED =
  "This run was stored without its display. The page has made one with the patterns that you have now, and the agent may have read another.";
const PREVIEW = "if it were condensed";
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const ABOUT_RECORDS =
  "The output holds JSON or XML. The Output pane lists it as pith read it, one record at a time, and not as it was printed.";
const MARK_CLASSES: Readonly<Record<string, string>> = { "✓": "good", "✗": "bad", "!": "warm" };

function toElement({ kind, text, span }: PrintedPart, reveal: Reveal): HTMLElement {
  const mark = kind === "verdict" ? MARK_CLASSES[text.charAt(0)] : undefined;
  const className = `part ${kind} ${mark ?? ""}`;
  if (!span) return element("div", { className }, text);
  const button = element(
    "button",
    { className, tabIndex: -1, title: `Go to lines ${span.from}-${span.to}` },
    text,
  );
  button.onclick = () => {
    // A drag that selects text ends in a click too.
    const selection = getSelection();
    const isSelecting = selection?.type === "Range" && button.contains(selection.anchorNode);
    if (!isSelecting) reveal(span, kind === "omission");
  };
  return button;
}

function showStatistics({ reasons, reasonIndexes, tokens, whyWhole }: Answer): void {
  if (whyWhole) {
    byId("statistics").replaceChildren(
      element("span", {}, "Shown whole"),
      element("span", { title: "Estimated" }, `≈ ${counted(tokens.output, "token")}`),
    );
    return;
  }
  const leftOut = reasonIndexes.filter((index) => reasons[index]?.fate === "omitted").length;
  const meter = element("span", { className: "meter", ariaHidden: "true" });
  meter.style.setProperty("--share", `${(100 * tokens.display) / Math.max(1, tokens.output)}%`);
  byId("statistics").replaceChildren(
    element(
      "span",
      {},
      `${leftOut.toLocaleString("en")} of ${counted(reasonIndexes.length, "line")} left out`,
    ),
    meter,
    element(
      "span",
      { title: "Estimated" },
      `≈ ${tokens.output.toLocaleString("en")} → ${counted(tokens.display, "token")}`,
    ),
  );
}

/** Tab moves to the display as a whole, and the arrow keys move among its parts. */
function moveFocus(event: KeyboardEvent): void {
  const buttons = [...byId("parts").querySelectorAll("button")];
  const step = KEY_STEPS[event.key];
  const next = step && buttons[buttons.indexOf(event.target as HTMLButtonElement) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function showParts(parts: readonly PrintedPart[], caption: string, reveal: Reveal): void {
  byId("caption").textContent = caption;
  byId("parts").replaceChildren(...parts.map((part) => toElement(part, reveal)));
  byId("parts").onkeydown = moveFocus;
}

/** Says that the display has changed, and lets the user switch between the two. */
function offerBoth(parts: readonly PrintedPart[], caption: string, given: string, reveal: Reveal): void {
  const showNew = (): void => {
    showParts(parts, caption, reveal);
    byId("remarks").hidden = byId("remarks").textContent === "";
    Object.assign(button, { textContent: "Show what the agent read", onclick: showGiven });
  };
  const showGiven = (): void => {
    showParts([{ kind: "whole", text: given }], "what the agent read", reveal);
    showPane("display");
    byId("remarks").hidden = true;
    Object.assign(button, { textContent: "Show the new display", onclick: showNew });
  };
  const button = element("button", { className: "link" });
  showMessage("banner", DIFFERS, button);
  showNew();
}

export function showDisplay(answer: Answer, source: Source, reveal: Reveal): void {
  const { parts, whyWhole, hasRecords, otherDisplay } = answer;
  // Even when an agent gets the output whole, the author of a pattern needs to see what the rules make of it.
  const isPreview = whyWhole !== undefined && parts[0]?.kind !== "whole";
  const ifCondensed = isPreview ? " This page shows how it would be condensed." : "";
  showMessage(
    "remarks",
    ...(whyWhole ? [`An agent gets this output whole. ${whyWhole}${ifCondensed} `] : []),
    ...(hasRecords ? [ABOUT_RECORDS] : []),
  );
  showStatistics(answer);
  showMessage("failure");
  if (otherDisplay !== undefined) {
    offerBoth(parts, isPreview ? PREVIEW : "what an agent would read now", otherDisplay, reveal);
    return;
  }
  showMessage("banner", ...(source === "unrecorded" ? [UNRECORDED] : []));
  const caption = source === "recorded" ? "what the agent read" : "what an agent would read";
  showParts(parts, isPreview ? PREVIEW : caption, reveal);
}

export function clearDisplay(): void {
  for (const id of ["failure", "banner", "remarks"]) showMessage(id);
  for (const id of ["parts", "statistics", "caption"]) byId(id).replaceChildren();
}
