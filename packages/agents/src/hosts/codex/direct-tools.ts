import { parse, TomlError } from "smol-toml";
import * as z from "zod/mini";
import type { SetupPart } from "../../install/parts.js";
import { SetupError } from "../../install/setup-error.js";
import { matches } from "../../schema.js";

const TABLE = "[features.code_mode]";
const KEY = 'direct_only_tool_namespaces = ["functions"]';
const MARK = " # added by pith init";
const WHOLE_FILE = `${TABLE}${MARK}\n${KEY}${MARK}\n`;

const TABLE_LINE = /^[ \t]*\[features\.code_mode\][^\r\n]*/m;
const OUR_KEY = /\r?\ndirect_only_tool_namespaces = .* # added by pith init/;
/** Matches the heading of the table that pith added, if the user has put no key under it. */
const OUR_EMPTY_TABLE = /(^|\r?\n)\[features\.code_mode\] # added by pith init(\r?\n)?(?=\s*(\[|$))/;

const Direct = z.object({
  features: z.object({
    code_mode: z.object({
      direct_only_tool_namespaces: z
        .array(z.string())
        .check(z.refine((names) => names.includes("functions"))),
    }),
  }),
});

function read(text: string): unknown {
  try {
    return parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}

function add(text: string | undefined): string {
  if (text === undefined) return WHOLE_FILE;
  const current = read(text);
  if (current instanceof TomlError) throw new SetupError(`it is not valid TOML (line ${current.line})`);
  if (matches(Direct, current)) return text;

  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const key = newline + KEY + MARK;
  const edited = TABLE_LINE.test(text)
    ? text.replace(TABLE_LINE, (heading) => heading + key)
    : text + newline + TABLE + MARK + key + newline;
  if (matches(Direct, read(edited))) return edited;
  throw new SetupError(`it already configures code mode. Put ${KEY} under ${TABLE} yourself`);
}

/** The Codex setting that takes the shell out of code mode. */
export function directTools(path: string): SetupPart {
  return {
    path,
    isIn: (text) => OUR_KEY.test(text),
    add,
    remove(text) {
      if (text === WHOLE_FILE) return undefined;
      if (!OUR_KEY.test(text)) return text;
      return text.replace(OUR_KEY, "").replace(OUR_EMPTY_TABLE, "");
    },
  };
}
