/** `cargo` stands for `@pith/pack-cargo` or `pith-pack-cargo`, where only one of them is among `known`. */
export function resolvePackName(given: string, known: readonly string[]): string {
  if (known.includes(given)) return given;
  const [only, ...others] = new Set(known.filter((name) => name.endsWith(`pack-${given}`)));
  if (only === undefined) throw new Error(`no pack is named ${given}; pith pack list shows them`);
  if (others.length > 0) throw new Error(`${given} could be ${[only, ...others].join(" or ")}`);
  return only;
}
