import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { samples } from "./samples.mjs";
import { markdownTable, PITH, TOKENJUICE_VERSION, tokenjuice } from "./workbench.mjs";

const SMALL = 4096;
const HOST_LIMIT = 30_000;

const tokens = (text) => countTokens(text, { disallowedSpecial: new Set() });
const plain = (text) => stripVTControlCharacters(text).replace(/[ \t]+/g, " ");
const sum = (rows, read) => rows.reduce((total, row) => total + read(row), 0);
const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : "-");

/** What an agent sees with no wrapper: its host keeps the two ends of a long output. */
function hostView(text) {
  return text.length <= HOST_LIMIT ? text : text.slice(0, HOST_LIMIT / 2) + text.slice(-HOST_LIMIT / 2);
}

function score(bench, { command, exitCode, facts, file }) {
  const raw = readFileSync(file, "utf8");
  const filtered = bench.node([PITH, "filter", "--command", command, "--exit", String(exitCode), file]);
  const request = JSON.stringify({ toolName: "exec", command, combinedText: raw, exitCode });
  const reduced = bench.node([tokenjuice(), "reduce-json"], request);
  bench.emptyHome();
  // A fact in pith's own words, such as a total that it summed, could not be asked of another tool.
  const printed = facts.map(plain).filter((fact) => plain(raw).includes(fact));
  const measure = (text) => ({
    tokens: tokens(text),
    bytes: Buffer.byteLength(text),
    kept: printed.filter((fact) => plain(text).includes(fact)).length,
  });
  return {
    isLarge: Buffer.byteLength(raw) > SMALL,
    hasFailed: exitCode !== 0,
    facts: printed.length,
    host: measure(hostView(raw)),
    pith: measure(filtered.stdout),
    peer: measure(JSON.parse(reduced.stdout).inlineText),
  };
}

function rowsFor(title, scores) {
  const before = sum(scores, ({ host }) => host.tokens);
  const facts = sum(scores, (row) => row.facts);
  return [
    ["pith", "pith"],
    ["peer", `tokenjuice ${TOKENJUICE_VERSION}`],
  ].map(([tool, name], index) => [
    index === 0 ? `${title} (${scores.length})` : "",
    name,
    percent(before - sum(scores, (row) => row[tool].tokens), before),
    percent(
      sum(scores, (row) => row[tool].kept),
      facts,
    ),
    percent(scores.filter((row) => row[tool].kept === row.facts).length, scores.length),
  ]);
}

export function measureSavings(bench) {
  const scores = [...samples()].map((sample) => score(bench, sample));
  const groups = {
    "Failed, over 4 KiB": ({ hasFailed, isLarge }) => hasFailed && isLarge,
    "Failed, smaller": ({ hasFailed, isLarge }) => hasFailed && !isLarge,
    Succeeded: ({ hasFailed }) => !hasFailed,
    All: () => true,
  };
  const table = markdownTable(
    ["Samples", "Tool", "Tokens saved", "Facts kept", "Samples with every fact"],
    Object.entries(groups).flatMap(([title, belongs]) => rowsFor(title, scores.filter(belongs))),
  );
  const ratio = (tool) =>
    (sum(scores, (row) => row[tool].bytes) / sum(scores, (row) => row[tool].tokens)).toFixed(2);
  return `${table}\n\nA token is ${ratio("host")} bytes of these outputs, and ${ratio("pith")} bytes of pith's displays.`;
}
