// Colour for a person who reads a display on a terminal. It adds colour codes, and changes no character.
import type { Problem, StreamedClassification } from "@pith/core";
import { type Colour, paint, paintMark } from "./colour.js";

/** `src/a.ts:7`, `a.c:7:12`, and `a.js:6,8,10` for several lines. */
const PLACE = /(?<![^\s("'])[^\s("']+\.\w+:\d+(?:[:,]\d+)*/g;
const EXPECTED = /^(?:E\s+)?(?:expected|want(?:ed)?|right)\b[\w ]{0,12}[:=]/i;
const ACTUAL = /^(?:E\s+)?(?:actual|received|got|obtained|but was|left)\b[\w ]{0,12}[:=]/i;
/** Tools differ on which side of a diff is the expected one, and most say which. */
const DIFF_LEGEND = /(?:^|\s)([-+]) expected\b/im;
const OMISSION = /^\[… .*\]$/;

/** The lines of a problem that hold an expected or an actual value. */
function valueColours({ message, lines }: Problem): [string, Colour][] {
  const facts = [...message.split("\n"), ...lines].map((line) => line.trim());
  const expectedSign = DIFF_LEGEND.exec(facts.join("\n"))?.[1];
  return facts.flatMap((fact): [string, Colour][] => {
    if (EXPECTED.test(fact)) return [[fact, "green"]];
    if (ACTUAL.test(fact)) return [[fact, "red"]];
    const isInDiff = expectedSign !== undefined && /^[-+]/.test(fact);
    return isInDiff ? [[fact, fact.startsWith(expectedSign) ? "green" : "red"]] : [];
  });
}

function paintPlaces(text: string): string {
  return text.replace(PLACE, (place) => paint("cyan", place));
}

export function paintDisplay({ display, problems }: StreamedClassification): string {
  const values = new Map(problems.flatMap(valueColours));
  // The longest first, since one name can be the start of another.
  const names = problems.flatMap(({ name }) => name || []).sort((a, b) => b.length - a.length);

  const paintNames = (line: string): string => {
    const name = names.find((candidate) => line.startsWith(candidate));
    if (name === undefined) return paintPlaces(line);
    const rest = line.slice(name.length);
    return (
      paint("bold", name) + (rest.startsWith(", ") ? `, ${paintNames(rest.slice(2))}` : paintPlaces(rest))
    );
  };
  const paintLine = (line: string): string => {
    const colour = OMISSION.test(line) ? "dim" : values.get(line.trim());
    if (colour) return paint(colour, line);
    return problems.length > 0 ? paintNames(line) : line;
  };
  const [verdict = "", ...lines] = display.split("\n");
  return [paintMark(verdict), ...lines.map(paintLine)].join("\n");
}
