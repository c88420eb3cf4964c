// Converts a pattern of oo (https://github.com/randomm/oo), which is a TOML file, into a `.pat` file.

import type { Source } from "@pith/compiler";
import { PatError } from "@pith/compiler";
import {
  comment,
  compileSource,
  escapeSummaryText,
  escapeText,
  statement,
  writePattern,
  writeWords,
} from "../write.js";
import { type Commands, commandsOf } from "./command.js";
import { type Failure, readOoFile, type Success, unknownKeys } from "./file.js";
import { translateRegex, Untranslatable, writeRegex } from "./regex.js";

/** A summary uses these names to count problems, so a capture cannot have them. */
const RESERVED = ["problem", "error", "warning"];
const MOST_KEPT_LINES = 60;

export interface OoConversion {
  /** A `.pat` file that compiles. */
  readonly source: string;
  /** One line for each thing that was not carried over. The file has them too, as comments. */
  readonly omissions: readonly string[];
}

function required(section: Success | Failure, key: "pattern" | "summary" | "grep" | "start" | "end"): string {
  const value = section[key];
  if (typeof value !== "string") throw new Untranslatable(`it has no \`${key}\``);
  return value;
}

function convertSummary(success: Success): string[] {
  const regex = translateRegex(required(success, "pattern"));
  const summary = required(success, "summary").replace(/\s+/g, " ").trim();
  if (summary === "" || new RegExp(regex.source).test("")) {
    throw new Untranslatable("pith claims success only from a line of totals, and this quotes none");
  }
  const names = new Map<string, string>();
  const tally = writeRegex(regex, (group) => {
    names.set(group, RESERVED.includes(group) ? `${group}_text` : group);
    return names.get(group);
  });
  const parts = summary.split(/(\{\w+\})/).map((part) => {
    const name = part.startsWith("{") ? names.get(part.slice(1, -1)) : undefined;
    return name ? `{last(${name})}` : escapeSummaryText(part);
  });
  const advice = comment("Lines that no rule claims are shown too. Name the routine ones with `noise`.");
  return [advice, statement("tally", tally), statement("summary", `"${parts.join("")}"`)];
}

/** Lines that oo kept become notes. As problems, they would put a `!` on a run that went well. */
function convertGrep(section: Success | Failure): string[] {
  const regex = translateRegex(required(section, "grep"));
  return [
    statement(
      "note",
      writeRegex(regex, () => undefined),
    ),
  ];
}

function convertBetween(failure: Failure): string[] {
  const [start, end] = [required(failure, "start"), required(failure, "end")];
  if (/[\r\n]/.test(start + end)) throw new Untranslatable("it spans lines, and a rule matches one line");
  const block = `has "${escapeText(start)}" through has "${escapeText(end)}" { limit ${MOST_KEPT_LINES} }`;
  return [statement("note", block)];
}

function convertSection(section: Success | Failure, strategy: string, kind: "success" | "failure"): string[] {
  if (strategy === "grep") return convertGrep(section);
  if (strategy === "regex" && kind === "success") return convertSummary(section as Success);
  if (strategy === "between" && kind === "failure") return convertBetween(section as Failure);
  if (strategy !== "head" && strategy !== "tail") throw new Untranslatable("oo has no such strategy");
  const size = section.lines === undefined ? "" : ` of ${section.lines} lines`;
  throw new Untranslatable(
    `a pattern cannot ask for a ${strategy}${size}; pith shows the errors and both ends`,
  );
}

/** Throws unless the compiler takes these statements. */
function checked(statements: readonly string[]): readonly string[] {
  try {
    compileSource("trial", writePattern("trial", [["command trial", ...statements]]));
    return statements;
  } catch (error) {
    if (!(error instanceof PatError)) throw error;
    throw new Untranslatable(error.diagnostics[0]?.message ?? error.message);
  }
}

function readCommands(commandMatch: string, file: string): Commands {
  try {
    return commandsOf(commandMatch);
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    throw new PatError(`${file}: command_match cannot become a \`command\`: ${error.message}`);
  }
}

/** Throws a `PatError` when the file is not an oo pattern, or does not say which program it is for. */
export function convertOoPattern(name: string, toml: Source): OoConversion {
  const file = readOoFile(toml);
  const { commands, isExact } = readCommands(file.command_match, toml.file);
  const command = commands.map(writeWords).join(" | ");
  const omissions = isExact ? [] : [`command_match in full: the nearest is \`command ${command}\``];
  const statements = new Set<string>();
  for (const [kind, usual] of [
    ["success", "regex"],
    ["failure", "tail"],
  ] as const) {
    const section = file[kind];
    if (!section) continue;
    const { strategy = usual } = section;
    try {
      for (const line of checked(convertSection(section, strategy, kind))) statements.add(line);
    } catch (error) {
      if (!(error instanceof Untranslatable)) throw error;
      omissions.push(
        `[${kind}] ${strategy === "regex" ? "pattern" : `strategy ${strategy}`}: ${error.message}`,
      );
    }
  }
  omissions.push(...unknownKeys(file).map((key) => `${key}: oo has no such key`));
  const source = writePattern(name, [
    [statement("command", command), statement("category", "status")],
    [...statements],
    omissions.map((omission) => comment(`Not carried over from oo: ${omission}`)),
  ]);
  compileSource(name, source);
  return { source, omissions };
}
