import { ABSOLUTE_PATH } from "../../../session/paths.js";
import type { ToolUse } from "../../../session/tool-uses.js";

export const ROOT = "$ROOT";
/** Shorter roots save nothing over their abbreviation. */
const MIN_ROOT_CHARS = 12;

/** The deepest folder that holds most of the absolute paths. The ledger names it once. */
export function commonRoot(uses: readonly ToolUse[]): string | undefined {
  const paths = uses.flatMap(({ files, directory }) => [`${directory}/`, ...files.map(({ path }) => path)]);
  const absolute = [...new Set(paths)].filter((path) => ABSOLUTE_PATH.test(path) && /^\S{1,500}$/.test(path));
  const counts = new Map<string, number>();
  for (const path of absolute) {
    for (let slash = path.indexOf("/", MIN_ROOT_CHARS); slash > 0; slash = path.indexOf("/", slash + 1)) {
      const folder = path.slice(0, slash);
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
  }
  const shared = [...counts].filter(([, count]) => count > 2 && count > absolute.length * 0.7);
  return shared.map(([folder]) => folder).sort((a, b) => b.length - a.length)[0];
}
