import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Source } from "@pith/compiler";
import { compilePack, PatError } from "@pith/compiler";
import type { Pack } from "@pith/core";
import * as z from "zod/mini";
import { validate } from "./schema.js";

const manifestSchema = z.object({ name: z.string(), pith: z.object({ pack: z.string() }) });

/** Reads a JSON file of a known shape. Errors name the file and the key. */
export function readJson<T>(path: string, schema: z.ZodMiniType<T>): T {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new PatError(`${path}: ${error instanceof Error ? error.message : error}`);
  }
  const parsed = validate(schema, data);
  if (!parsed.success) throw new PatError(`${path}:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** The `.pat` files in a folder's `patterns/`, named relative to the folder. */
export function readSources(folder: string): Source[] {
  const patterns = join(folder, "patterns");
  // Editors keep their locks and swaps under hidden names.
  const isSource = (name: string): boolean => /^[^.].*\.pat$/i.test(name);
  const names = existsSync(patterns) ? readdirSync(patterns).filter(isSource) : [];
  return names
    .sort()
    .map((name) => ({ file: `patterns/${name}`, text: readFileSync(join(patterns, name), "utf8") }));
}

/** Compiles the pack in `folder`, and writes it where its package.json says. */
export function buildPack(folder: string): { readonly pack: Pack; readonly path: string } {
  const manifest = readJson(join(folder, "package.json"), manifestSchema);
  const pack = compilePack(manifest.name, readSources(folder));
  if (pack.patterns.length === 0) throw new PatError(`${join(folder, "patterns")} holds no pattern`);
  const path = join(folder, manifest.pith.pack);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(pack)}\n`);
  return { pack, path };
}
