// Finds packs in the user's registry. npm does the asking, so its registry, proxy and credentials apply.
import { cleanLine } from "@pith/core/internal";
import spawn from "cross-spawn";
import * as z from "zod/mini";

const KEYWORD = "pith-pack";
/** The most that npm's registry gives in one answer. */
const MOST_RESULTS = 250;
const LARGEST_ANSWER = 2 ** 26;

const packageSchema = z.object({
  name: z.string(),
  description: z.catch(z.string(), ""),
  keywords: z.catch(z.array(z.string()), []),
});

type Package = z.infer<typeof packageSchema>;

export type PublishedPack = Omit<Package, "keywords">;

function npmSearch(terms: readonly string[]): Package[] {
  const args = ["search", "--json", "--loglevel=error", `--searchlimit=${MOST_RESULTS}`, "--", ...terms];
  const { error, status, stdout, stderr } = spawn.sync("npm", args, {
    encoding: "utf8",
    maxBuffer: LARGEST_ANSWER,
  });
  if (error) throw new Error(`npm could not be run: ${error.message}`);
  if (status !== 0) throw new Error(`npm search failed:\n${stderr.trimEnd()}`);
  // The script that starts npm, a batch file on Windows, may print before npm does.
  const answer = stdout.slice(Math.max(0, stdout.search(/^\[/m)));
  return z.array(packageSchema).parse(JSON.parse(answer));
}

function isMatch({ name, description, keywords }: Package, words: readonly string[]): boolean {
  const text = [name, description, ...keywords].join(" ").toLowerCase();
  return keywords.includes(KEYWORD) && words.every((word) => text.includes(word));
}

/** Removes control characters, since a stranger wrote this text and it goes to a terminal. */
function asOneLine(text: string): string {
  return cleanLine(text.replace(/\s+/g, " ")).replace(/\p{Cc}/gu, "");
}

/** The packs that have every word in their name, description or keywords, in the registry's order. */
export function searchPacks(given: readonly string[]): PublishedPack[] {
  const words = given.flatMap((text) => text.toLowerCase().match(/\S+/g) ?? []);
  const search = (terms: readonly string[]): Package[] =>
    npmSearch(terms).filter((found) => isMatch(found, words));
  const byKeyword = search([`keywords:${KEYWORD}`, ...words]);
  // Some registries, such as Verdaccio, take `keywords:` for plain text.
  const packs = byKeyword.length > 0 ? byKeyword : search(words);
  return packs.map(({ name, description }) => ({
    name: asOneLine(name),
    description: asOneLine(description),
  }));
}
