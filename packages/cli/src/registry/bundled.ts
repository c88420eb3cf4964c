// The build lists the bundled patterns by their headings, so that only the packs that a run needs are read whole.
import { existsSync, readFileSync } from "node:fs";
import type { Pack, Pattern } from "@pith/core";
import { DIST } from "../load.js";
import type { FoundPack } from "./packs.js";

/** What tells whether a pattern applies to a run. */
type Heading = Omit<Pattern, "rules" | "checks" | "summaries">;

interface PackHeadings extends Omit<Pack, "patterns"> {
  /** The whole pack, from the folder of the built files. */
  readonly path: string;
  readonly patterns: readonly Heading[];
}

/** The part of a pattern that is read on demand. */
class Remainder {
  readonly #read: () => Pattern;
  #whole: Pattern | undefined;

  constructor(read: () => Pattern) {
    this.#read = read;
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
    this.#whole ??= this.#read();
    return this.#whole;
  }
}

function readOnDemand({ apiVersion, name, patterns: headings }: PackHeadings, file: string): Pack {
  let whole: Pack | undefined;
  const readPattern = (index: number): Pattern => {
    whole ??= JSON.parse(readFileSync(file, "utf8")) as Pack;
    return whole.patterns[index] as Pattern;
  };
  const patterns = headings.map((heading, index) =>
    Object.assign(new Remainder(() => readPattern(index)), heading),
  );
  return { apiVersion, name, patterns };
}

export function bundledPacks(): FoundPack[] {
  const list = `${DIST}/packs.json`;
  const packs: PackHeadings[] = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : [];
  return packs.map((pack) => {
    const file = `${DIST}/${pack.path}`;
    return { name: pack.name, file, source: "bundled", load: () => readOnDemand(pack, file) };
  });
}
