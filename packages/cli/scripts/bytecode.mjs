import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** Saves a bundle's bytecode for src/load.ts. Compiling takes longer than most of what pith then does. */
export function writeBytecode(path) {
  const source = `(function (module, require, __filename, __dirname) {${readFileSync(path, "utf8")}\n})`;
  // Every function is compiled, not only the top level. V8 takes bytecode only under the flags it was saved with.
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename: path });
  setFlagsFromString("--lazy");
  writeFileSync(`${path}.v8`, script.createCachedData());
}
