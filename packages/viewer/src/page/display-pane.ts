// The display, part by part, and the figures in the header.
import type { Span } from "@pith/core";
import type { Answer, PrintedPart } from "../worker/messages.js";
import { byId, counted, element } from "./dom.js";

type Reveal = (span: Span, isOmission: boolean) => void;

const ABOUT_RECORDS =
  "The output holds JSON or XML. In its place stand the lines that pith wrote for its records, which is what rules read.";
const MARK_CLASSES: Readonly<Record<string, string>> = { "✓": "good", "✗": "bad", "!": "warm" };

function toElement({ kind, text, span }: PrintedPart, reveal: Reveal): HTMLElement {
  const mark = kind === "verdict" ? MARK_CLASSES[text.charAt(0)] : undefined;
  const className = `part ${kind} ${mark ?? ""}`;
  if (!span) return element("div", { className }, text);
  const button = element("button", { className, title: `Go to lines ${span.from}-${span.to}` }, text);
  button.onclick = () => {
    // A drag that selects text ends in a click too.
    const selection = getSelection();
    const isSelecting = selection?.type === "Range" && button.contains(selection.anchorNode);
    if (!isSelecting) reveal(span, kind === "omission");
  };
  return button;
}

function showStatistics({ reasons, reasonIndexes, tokens }: Answer): void {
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

export function showBanner(text: string | undefined): void {
  Object.assign(byId("banner"), { hidden: text === undefined, textContent: text });
}

export function showDisplay(answer: Answer, reveal: Reveal): void {
  const { parts, whyWhole, hasRecords } = answer;
  const ifCondensed = parts[0]?.kind === "whole" ? "" : " This page shows how it would be condensed.";
  const remarks = [
    whyWhole && `The agent gets this output whole. ${whyWhole}${ifCondensed}`,
    hasRecords && ABOUT_RECORDS,
  ];
  showBanner(remarks.filter(Boolean).join(" ") || undefined);
  byId("parts").replaceChildren(...parts.map((part) => toElement(part, reveal)));
  showStatistics(answer);
}

export function clearDisplay(): void {
  showBanner(undefined);
  byId("parts").replaceChildren();
  byId("statistics").replaceChildren();
}
