import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** One character beyond ASCII, which esbuild leaves in a regex, doubles the memory that the whole source takes. */
function toAscii(code) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

/** Saves a bundle's bytecode for src/load.ts. Compiling takes longer than most of what pith then does. */
export function writeBytecode(path) {
  const code = toAscii(readFileSync(path, "utf8"));
  writeFileSync(path, code);
  const source = `(function (module, require, __filename, __dirname) {${code}\n})`;
  // Every function is compiled, not only the top level. V8 takes bytecode only under the flags it was saved with.
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename: path });
  setFlagsFromString("--lazy");
  writeFileSync(`${path}.v8`, script.createCachedData());
}
