// The build writes an index of the bundled patterns' headings, so that a run fully parses only the packs it needs.
import { existsSync, readFileSync } from "node:fs";
import type { Pack, Pattern } from "@pith/core";
import type { FoundPack } from "@pith/runtime/internal";
import { DIST } from "./load.js";

/** The fields that decide whether a pattern applies to a run. */
type Heading = Omit<Pattern, "rules" | "checks" | "summaries">;

interface PackHeadings extends Omit<Pack, "patterns"> {
  /** The path of the full pack, relative to `DIST`. */
  readonly path: string;
  /** The byte range of the pack's copy in `packs.jsonl`. */
  readonly start: number;
  readonly end: number;
  readonly patterns: readonly Heading[];
}

/** The part of a pattern that is parsed on demand. */
class PatternBody {
  readonly #parse: () => Pattern;
  #whole: Pattern | undefined;

  constructor(parse: () => Pattern) {
    this.#parse = parse;
  }

  get rules(): Pattern["rules"] {
    return this.#pattern.rules;
  }

  get checks(): Pattern["checks"] {
    return this.#pattern.checks;
  }

  get summaries(): Pattern["summaries"] {
    return this.#pattern.summaries;
  }

  get #pattern(): Pattern {
    this.#whole ??= this.#parse();
    return this.#whole;
  }
}

/** The bytes are already in memory, so the core does no I/O when it first asks for a pattern's rules. */
function parseOnDemand({ apiVersion, name, patterns: headings }: PackHeadings, bytes: Buffer): Pack {
  let whole: Pack | undefined;
  const parsePattern = (index: number): Pattern => {
    whole ??= JSON.parse(bytes.toString()) as Pack;
    return whole.patterns[index] as Pattern;
  };
  const patterns = headings.map((heading, index) =>
    Object.assign(new PatternBody(() => parsePattern(index)), heading),
  );
  return { apiVersion, name, patterns };
}

function readBundledPacks(): FoundPack[] {
  const list = `${DIST}/packs.json`;
  if (!existsSync(list)) return [];
  const packs: PackHeadings[] = JSON.parse(readFileSync(list, "utf8"));
  const bodies = readFileSync(`${DIST}/packs.jsonl`);
  return packs.map((pack) => {
    const file = `${DIST}/${pack.path}`;
    return {
      name: pack.name,
      file,
      source: "bundled",
      load: () => parseOnDemand(pack, bodies.subarray(pack.start, pack.end)),
    };
  });
}

let found: FoundPack[] | undefined;

/** Cached, because a hook calls this twice: to decide whether to condense a result, and then to condense it. */
export function bundledPacks(): FoundPack[] {
  found ??= readBundledPacks();
  return found;
}
