import type { Captures } from "../match/matcher.js";
import type { Frame, Problem, Severity } from "../problem.js";
import { dedent } from "../text/clean.js";
import { clip, detach } from "../text/size.js";
import type { BlockBuilder } from "./block-builder.js";
import { toInteger } from "./frames.js";
import { LINE_WIDTH } from "./kept-lines.js";

const MILD_SEVERITY = /^(?:warn|note|notice|info|hint|style|convention|refactor|deprecat|[wcri]$)/i;

function tidy(text: string | undefined): string | undefined {
  const trimmed = text?.trim();
  return trimmed ? detach(clip(trimmed, LINE_WIDTH)) : undefined;
}

function severityOf({ rule }: BlockBuilder, captured: string | undefined): Severity {
  const isMild = captured ? MILD_SEVERITY.test(captured) : rule.kind === "warning";
  return isMild ? "warning" : "error";
}

/** The place that the tool named, or else the user's innermost frame, or else where the test is declared. */
function placeOf(fields: Captures, frames: readonly Frame[]): Pick<Problem, "file" | "line"> {
  const file = tidy(fields.file);
  const line = toInteger(fields.line);
  const [innermost] = frames;
  if (file) return { file, line: line ?? frames.find((frame) => frame.file === file)?.line };
  if (innermost) return { file: innermost.file, line: line ?? innermost.line };
  return { file: tidy(fields.testFile), line: line ?? toInteger(fields.testLine) };
}

function toProblem(builder: BlockBuilder, fields: Captures): Problem {
  const { frames, quote } = builder.stack;
  const { file, line } = placeOf(fields, frames);
  const facts = builder.facts.lines;
  const source = builder.source.lines;
  const message = tidy(fields.message) ?? facts.shift()?.trim() ?? "";
  return {
    severity: severityOf(builder, fields.severity),
    name: tidy(fields.name),
    code: tidy(fields.code),
    file,
    line,
    column: toInteger(fields.column),
    message,
    lines: dedent(facts),
    source: quote === undefined || source.includes(quote) ? source : [...source, quote],
    printed: builder.printed.lines,
    frames,
    stream: builder.block.stream,
    step: builder.block.step?.title,
    span: { from: builder.block.from, to: builder.to },
    count: 1,
    pattern: builder.block.pattern,
  };
}

/** The problem that a finished block reports, and a copy for each test that shares the report. */
export function problemsOf(builder: BlockBuilder): Problem[] {
  builder.flushPendingFrame();
  const problems = [{}, ...builder.otherTests].map((overlay) => toProblem(builder, builder.fields(overlay)));
  [builder.block.problem] = problems;
  return problems;
}
