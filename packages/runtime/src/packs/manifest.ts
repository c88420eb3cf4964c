import { existsSync } from "node:fs";
import { join, posix, relative } from "node:path";
import * as z from "zod/mini";
import { messageOf } from "../errors.js";
import { readPlainFile } from "../registry/sources.js";

/** npm's rule for new names. It also makes a name safe as a file's name. */
export const PACKAGE_NAME = /^(?:@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*$/;

const manifestSchema = z.object({
  name: z.string("must be a package name").check(z.regex(PACKAGE_NAME, "must be a package name")),
  version: z.optional(z.string("must be a string")),
  files: z.optional(z.array(z.string("must be a path"), "must be a list")),
  pith: z.object(
    { pack: z.string("must be the path of the compiled pack") },
    'is missing, so this is not a pith pack: it should be { "pack": "dist/pack.json" }',
  ),
});

export interface Manifest extends z.infer<typeof manifestSchema> {
  /** The full path of the compiled pack. */
  readonly packFile: string;
}

export function readJsonFile(path: string, shownAs: string): unknown {
  if (!existsSync(path)) throw new Error(`there is no ${shownAs}`);
  try {
    return JSON.parse(new TextDecoder().decode(readPlainFile(path)));
  } catch (error) {
    throw new Error(`${shownAs}: ${messageOf(error)}`);
  }
}

export function readManifest(folder: string): Manifest {
  const { data, error } = manifestSchema.safeParse(
    readJsonFile(join(folder, "package.json"), "package.json"),
  );
  if (error) {
    const faults = error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
    throw new Error(`package.json: ${faults.join("; ")}`);
  }
  const packFile = join(folder, data.pith.pack);
  if (relative(folder, packFile).startsWith(".."))
    throw new Error("package.json: pith.pack leaves the package");
  return { ...data, packFile };
}

/** Whether `files` in package.json leaves out the compiled pack. A list with a glob is not checked. */
export function isLeftOutOfPackage({ files, pith }: Manifest): boolean {
  if (files === undefined || files.some((entry) => entry.includes("*"))) return false;
  return files.every((entry) =>
    posix.relative(posix.join("/", entry), posix.join("/", pith.pack)).startsWith(".."),
  );
}
