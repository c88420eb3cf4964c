import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { core } from "zod/mini";
import type { Owner, Settings } from "./config.js";
import { settingsSchema } from "./schema.js";

export interface ParsedSettings {
  /** All that is valid in the file. */
  readonly settings: Settings;
  /** One message for each mistake, with its key or its line and column. */
  readonly mistakes: readonly string[];
  /** True if a mistake may have hidden a retention setting. */
  readonly isRetentionInDoubt: boolean;
}

interface Mistake {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

type Container = Record<PropertyKey, unknown>;

function describeSyntaxError(text: string, { error, offset }: ParseError): string {
  const lines = text.slice(0, offset).split("\n");
  const words = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${words.toLowerCase()}`;
}

function mistakesOf(issue: core.$ZodIssue): Mistake[] {
  const { path, message } = issue;
  if (issue.code !== "unrecognized_keys") return [{ path, message }];
  const [section] = path;
  const known = section
    ? `${String(section)} ${message}`
    : `the keys are ${Object.keys(settingsSchema.shape).slice(1).join(", ")}`;
  return issue.keys.map((key) => ({ path: [...path, key], message: `is not a setting (${known})` }));
}

function findMistakes(value: unknown, owner: Owner): Mistake[] {
  const mistakes = settingsSchema.safeParse(value).error?.issues.flatMap(mistakesOf) ?? [];
  const isMisplaced = owner === "project" && Object.hasOwn(Object(value), "retention");
  return isMisplaced
    ? [...mistakes, { path: ["retention"], message: "can be set only in the user's file" }]
    : mistakes;
}

/** A copy of `value` without what lies at these paths. */
function without(value: unknown, paths: readonly Mistake["path"][]): unknown {
  if (paths.length === 0) return value;
  if (paths.some((path) => path.length === 0)) return undefined;
  const entries = Object.entries(value as Container).flatMap(([key, part]) => {
    const inside = paths.filter(([first]) => String(first) === key).map((path) => path.slice(1));
    const kept = without(part, inside);
    return kept === undefined ? [] : [[key, kept] as const];
  });
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Parses JSON with comments and trailing commas. A key with a mistake is skipped, and the others still apply. */
export function parseSettings(bytes: Uint8Array, owner: Owner): ParsedSettings {
  const text = new TextDecoder().decode(bytes);
  const syntaxErrors: ParseError[] = [];
  const parsed: unknown = parse(text, syntaxErrors, { allowTrailingComma: true, allowEmptyContent: true });
  const value = parsed === undefined ? {} : parsed;
  const mistakes = findMistakes(value, owner);
  const paths = mistakes.map(({ path }) => path);
  const messages = mistakes.map(({ path, message }) => `${path.join(".") || "the file"} ${message}`);
  const touchesRetention = ([key]: Mistake["path"]): boolean =>
    key === undefined || /^reten/i.test(String(key));
  return {
    settings: (without(value, paths) ?? {}) as Settings,
    mistakes: [
      ...syntaxErrors.slice(0, 1).map((error) => describeSyntaxError(text, error)),
      ...new Set(messages),
    ],
    isRetentionInDoubt: owner === "user" && (syntaxErrors.length > 0 || paths.some(touchesRetention)),
  };
}
