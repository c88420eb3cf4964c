import { asString, tryParse } from "../json.js";
import type { CallPart } from "../transcript/formats/format.js";

/** The commands and patches in a script. In Codex's code mode, the model calls its tools by writing JavaScript. */
export interface Script {
  readonly commands: readonly string[];
  readonly patches: readonly string[];
}

const USES_TOOLS = /\btools\.\w+\(/;
const STRING_LITERAL = /(\bcmd["']?\s*:\s*)?("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`)/gs;

/** Only literal commands and patches are found. The script is never run. */
export function readScript({ name, input }: CallPart): Script | undefined {
  if (name !== "exec" || typeof input !== "string" || !USES_TOOLS.test(input)) return undefined;
  const literals = [...input.matchAll(STRING_LITERAL)].map(([, key, literal = ""]) => ({
    isCommand: key !== undefined,
    text: textOfLiteral(literal),
  }));
  return {
    commands: literals.filter(({ isCommand }) => isCommand).map(({ text }) => text),
    patches: literals.map(({ text }) => text).filter((text) => text.startsWith("*** Begin Patch")),
  };
}

function textOfLiteral(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(u[\da-f]{4}|.)/gis, (sequence, rest: string) => asString(tryParse(`"${sequence}"`)) || rest);
}
