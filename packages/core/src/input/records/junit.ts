// Writes a JUnit report as the lines that the pattern `junit` of patterns/reports.pat reads.
import { fieldOf, indented, itemsOf, objectsIn, type WrittenRecord } from "./rules.js";
import type { Piece } from "./tree.js";
import { type Container, isContainer } from "./value.js";

const ROOTS: readonly unknown[] = ["testsuites", "testsuite"];
/** What GoogleTest, CTest and others put in a case's `status` or `result`. */
const NOT_RUN = /^(?:notrun|disabled|skipped|ignored|suppressed)$/i;
const FAILED = /^(?:fail(?:ed|ure)?|error)$/i;

export function isJunit(pieces: readonly Piece[]): boolean {
  return pieces.some(({ path, value }) => {
    const names = path.length === 0 && isContainer(value) ? [...value.members.keys()] : path.slice(0, 1);
    return names.some((name) => ROOTS.includes(name));
  });
}

function childrenOf(element: Container, ...names: readonly string[]): Container[] {
  return names.flatMap((name) => itemsOf(element, name));
}

function linesOfFault(fault: Container): string[] {
  const text = fieldOf(fault, "text") ?? fieldOf(fault, "stackTrace", "text");
  const message = fieldOf(fault, "message");
  // The text mostly opens with the message again.
  const isRepeated = message !== undefined && text?.startsWith(message);
  return indented(isRepeated ? undefined : message, text ?? (message ? undefined : fieldOf(fault, "type")));
}

function reportOf(heading: string, element: Container, faults: readonly Container[]): string[] {
  const name = [fieldOf(element, "classname"), fieldOf(element, "name")].filter((part) => part).join(" > ");
  const place = [fieldOf(element, "file"), fieldOf(element, "line")].filter((part) => part).join(":");
  const printed = childrenOf(element, "system-out", "system-err").map((stream) => fieldOf(stream, "text"));
  return [
    `${heading}: ${name.replace(/\s+/g, " ") || "(unnamed)"}`,
    ...faults.flatMap(linesOfFault),
    ...indented(fieldOf(element, "file") && `declared in ${place}`, "printed:", ...printed),
  ];
}

function linesOfCase(testCase: Container): string[] {
  const hasState = (state: RegExp): boolean =>
    ["status", "result"].some((name) => state.test(fieldOf(testCase, name) ?? ""));
  const faults = childrenOf(testCase, "failure", "error");
  if (faults.length > 0 || hasState(FAILED))
    return ["testcase failed", ...reportOf("testcase", testCase, faults)];
  if (testCase.members.has("skipped") || hasState(NOT_RUN)) return ["testcase skipped"];
  const flaws = childrenOf(testCase, "flakyFailure", "flakyError");
  return flaws.length > 0
    ? ["testcase flaky", ...reportOf("flaky testcase", testCase, flaws)]
    : ["testcase passed"];
}

/** A suite can fail outside its cases, as when it does not load. Some tools then only count that in its attributes. */
function linesOfSuite(suite: Container): string[] {
  const faults = childrenOf(suite, "failure", "error");
  const countsFaults = ["failures", "errors"].some((name) => Number(fieldOf(suite, name)) > 0);
  const isUnexplained =
    countsFaults &&
    !suite.isPartial &&
    !suite.members.has("testsuite") &&
    itemsOf(suite, "testcase").every((testCase) => linesOfCase(testCase)[0] !== "testcase failed");
  return faults.length > 0 || isUnexplained
    ? ["testsuite failed", ...reportOf("testcase", suite, faults)]
    : [];
}

export function* writeJunit(piece: Piece): Generator<WrittenRecord> {
  for (const { path, value } of objectsIn(piece)) {
    const element = path.at(-2);
    if (element === "testcase") yield { path, value, lines: linesOfCase(value) };
    else if (ROOTS.includes(element)) yield { path, value, lines: linesOfSuite(value) };
  }
}
