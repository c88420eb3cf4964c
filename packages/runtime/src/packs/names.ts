import { PACK_NAME, packFileIn } from "../registry/packs.js";

/** A name with no scope, slash or protocol, and an optional version. A tarball's file name does not match. */
const BARE_NAME = /^(?!.*\.(?:tgz|tar|tar\.gz)$)([a-z0-9][\w.-]*)(@[^:/]*)?$/i;

/**
 * A bare word means a pack in the folder of that name, an official pack, or else `pith-pack-WORD`. It never
 * means the npm package `WORD`, which would be someone else's.
 */
export function expandShortName(spec: string, official: readonly string[]): string {
  const [, word, version = ""] = BARE_NAME.exec(spec) ?? [];
  if (word === undefined || packFileIn(spec) !== undefined || PACK_NAME.test(word)) return spec;
  const name = word.toLowerCase();
  return (official.includes(`@pith/pack-${name}`) ? `@pith/pack-${name}` : `pith-pack-${name}`) + version;
}

/** What to give `pith pack add` for exactly this npm package. */
export function specOfPackage(name: string): string {
  return name.startsWith("@") || PACK_NAME.test(name) ? name : `npm:${name}`;
}

/** `cargo` stands for `@pith/pack-cargo` or `pith-pack-cargo`, where only one of them is among `known`. */
export function resolvePackName(given: string, known: readonly string[]): string {
  if (known.includes(given)) return given;
  const [only, ...others] = new Set(known.filter((name) => name.endsWith(`pack-${given}`)));
  if (only === undefined) throw new Error(`no pack is named ${given}; pith pack list shows them`);
  if (others.length > 0) throw new Error(`${given} could be ${[only, ...others].join(" or ")}`);
  return only;
}
