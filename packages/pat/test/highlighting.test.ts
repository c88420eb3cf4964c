import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { KEYWORDS } from "@pith/compiler";
import { readSources } from "@pith/pat";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

await oniguruma.loadWASM(
  readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")),
);
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync(join(ROOT, "editors/vscode/pat.tmLanguage.json"), "utf8")),
}).loadGrammar("source.pat");

/** Each piece of the text with its innermost scope, and how many scopes are left open at the end. */
function highlight(source) {
  let stack = textmate.INITIAL;
  const tokens = source.split("\n").flatMap((line) => {
    const result = grammar.tokenizeLine(line, stack);
    stack = result.ruleStack;
    return result.tokens.map(({ startIndex, endIndex, scopes }) => [
      line.slice(startIndex, endIndex),
      scopes.at(-1).replace(/\.pat$/, ""),
    ]);
  });
  return { tokens, open: stack.depth - 1 };
}

const ownSources = ["packages/packs", "examples"]
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(parent, name)))
  .flatMap((folder) => (existsSync(join(ROOT, folder, ".pith")) ? join(folder, ".pith") : folder))
  .concat(".")
  .flatMap((folder) => readSources(join(ROOT, folder)).map(({ file, text }) => [join(folder, file), text]));

test.each(ownSources)("everything in %s but its punctuation gets a scope", (_path, text) => {
  const { tokens, open } = highlight(text);
  expect(tokens.filter(([piece, scope]) => scope === "source" && /[^\s{}();,]/.test(piece))).toEqual([]);
  expect(open).toBe(0);
  const definitions = tokens.filter(([, scope]) => scope === "storage.type");
  expect(definitions).toHaveLength(text.match(/^(?:pattern|fragment) /gm).length);
});

test("every statement of the language is a keyword", () => {
  const isKeyword = (word) =>
    highlight(`${word} ${word === "summary" ? '"x"' : "x"}`).tokens[0][1] === "keyword.control";
  expect(KEYWORDS.filter((word) => !isKeyword(word))).toEqual([]);
});

test.each([
  ["command cargo test\n  | go test", "test", "string.unquoted"],
  ['command go\nnoise "x"', "noise", "keyword.control"],
  ["use one,\n  test", "test", "entity.name.type"],
  ['problem "at {file:path}"', "file", "variable.other"],
  ['problem "at {file:path}"', "path", "support.type"],
  ['noise "a{?, {:int} more}"', "int", "support.type"],
  ['noise "# \\" until"', " until", "string.quoted.double"],
  ['noise /[/"#]+/i # why', '/[/"#]+/i', "string.regexp"],
  ['noise /[/"#]+/i # why', "# why", "comment.line.number-sign"],
  ['summary "[{sum(failed)} failed]"', "sum", "support.function"],
  ['label "{name}"', "{name}", "string.quoted.double"],
  ['problem "x" until "y"', "until", "keyword.other"],
])("in %j, %j is %s", (source, piece, scope) => {
  const scopes = highlight(source).tokens.flatMap(([text, found]) => (text === piece ? found : []));
  expect(new Set(scopes)).toEqual(new Set([scope]));
});
