import compiled from "./generated/lists.json" with { type: "json" };
import type { Matcher } from "./pack.js";

/** The engine's own lists of lines and words, from `patterns/lists`. */
export const LISTS = compiled as Readonly<Record<keyof typeof compiled, Matcher>>;
