import type { Source } from "@pith/compiler";
import { PatError } from "@pith/compiler";
import { parse, TomlError } from "smol-toml";
import * as z from "zod/mini";
import { validate } from "../../schema.js";

const text = z.optional(z.string());
const common = {
  strategy: z.optional(z.string().check(z.toLowerCase())),
  lines: z.optional(z.int().check(z.gte(0))),
  grep: text,
};

const successSchema = z.looseObject({ ...common, pattern: text, summary: text });
const failureSchema = z.looseObject({ ...common, start: text, end: text });
const fileSchema = z.looseObject({
  command_match: z.string(),
  success: z.optional(successSchema),
  failure: z.optional(failureSchema),
});

export type OoFile = z.infer<typeof fileSchema>;
export type Success = z.infer<typeof successSchema>;
export type Failure = z.infer<typeof failureSchema>;

function parseToml({ file, text }: Source): unknown {
  try {
    return parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new PatError(`${file}:${error.line}:${error.column}: ${error.message.trimEnd()}`);
  }
}

export function readOoFile(source: Source): OoFile {
  const { data, error } = validate(fileSchema, parseToml(source));
  if (error) throw new PatError(`${source.file} is not an oo pattern:\n${z.prettifyError(error)}`);
  return data;
}

/** The keys that oo does not read either. */
export function unknownKeys(file: OoFile): string[] {
  const tables = [
    ["", file, fileSchema],
    ["success.", file.success, successSchema],
    ["failure.", file.failure, failureSchema],
  ] as const;
  return tables.flatMap(([prefix, table = {}, { shape }]) =>
    Object.keys(table).flatMap((key) => (Object.hasOwn(shape, key) ? [] : prefix + key)),
  );
}
