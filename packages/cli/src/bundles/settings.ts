// Loaded only when a configuration file exists.
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { core } from "zod/mini";
import type { Scope, Settings } from "../config/config.js";
import { settingsSchema } from "../config/schema.js";

export type ParsedSettings = { readonly settings: Settings } | { readonly errors: readonly string[] };

function describeSyntaxError(text: string, { error, offset }: ParseError): string {
  const lines = text.slice(0, offset).split("\n");
  const words = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${words.toLowerCase()}`;
}

function describeIssue(issue: core.$ZodIssue): string[] {
  if (issue.code !== "unrecognized_keys") return [`${issue.path.join(".") || "the file"} ${issue.message}`];
  const [section] = issue.path;
  const known = section
    ? `${String(section)} ${issue.message}`
    : `the keys are ${Object.keys(settingsSchema.shape).slice(1).join(", ")}`;
  return issue.keys.map((key) => `${[...issue.path, key].join(".")} is not a setting (${known})`);
}

/** Takes JSON with comments and trailing commas. Each error names its key, or its line and column. */
export function parseSettings(bytes: Uint8Array, scope: Scope): ParsedSettings {
  const text = new TextDecoder().decode(bytes);
  const syntaxErrors: ParseError[] = [];
  const value: unknown = parse(text, syntaxErrors, { allowTrailingComma: true, allowEmptyContent: true });
  if (syntaxErrors[0]) return { errors: [describeSyntaxError(text, syntaxErrors[0])] };
  const { data, error } = settingsSchema.safeParse(value === undefined ? {} : value);
  if (error) return { errors: [...new Set(error.issues.flatMap(describeIssue))] };
  if (scope === "project" && data.retention)
    return { errors: ["retention can be set only in the user's file"] };
  return { settings: data };
}
