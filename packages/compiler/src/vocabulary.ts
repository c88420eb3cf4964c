// The language's words other than statement keywords, each with its help text.
import type { Aggregate, Category, Extent, HoleType, LineRole } from "./generated/pack.js";

export const DEFINITIONS = {
  pattern: "The rules for one tool's output.",
  fragment: "Statements that patterns share with `use`.",
};

export const CLAUSES: Readonly<Record<keyof Extent, string>> = {
  indented: "The block goes on over blank lines, and lines indented more than its first.",
  while: "The block goes on over lines that match.",
  until: "The block ends before a line that matches.",
  through: "The block ends with a line that matches.",
  past: "The block ends at the first blank line after a line that matches.",
  lines: "The block takes at most this many more lines.",
  above: "The block also takes up to this many lines before its first.",
};

export const HOLE_TYPES: Readonly<Record<Exclude<HoleType, "space">, string>> = {
  int: "Digits.",
  number: "Digits, with or without a fraction.",
  word: "Up to 512 characters with no space.",
  path: "A word with no colon or quote that is not a number or a date.",
  text: "One or more characters.",
  rest: "Any characters, or none. Without a name, it is written {...}.",
  indent: "Any spaces, or none.",
  gap: "A tab, or two or more spaces.",
};

export const FIELDS_OF_A_PROBLEM = {
  name: "The test that failed.",
  code: "The lint rule or the error code.",
  file: "The file that the problem is in.",
  line: "The line that the problem is on.",
  column: "The column that the problem is at.",
  message: "What went wrong. The default is the first line that is kept.",
  severity: "The tool's word for an error or a warning.",
  testFile: "The test's own file, for a problem with no other place.",
  testLine: "The test's own line, for a problem with no other place.",
};

export const OTHER_CAPTURES = {
  text: "The part of the line that is shown.",
  title: "The words of an entry in the outline.",
  function: "The function of a stack frame.",
};

export const CATEGORIES: Readonly<Record<Category, string>> = {
  status: "Tests, builds and installs.",
  lint: "Output whose warnings are what was asked for.",
  content: "Files and diffs, whose text stays exact.",
  data: "Listings and search results.",
};

export const ROLES: Readonly<Record<LineRole | "output", string>> = {
  keep: "The other lines are facts of the problem.",
  source: "The other lines are quoted code or advice.",
  output: "The other lines are what the test printed.",
  drop: "The other lines are left out.",
};

export const FUNCTIONS: Readonly<Record<Aggregate, string>> = {
  sum: "The sum of what the tallies captured under a name.",
  max: "The largest number that a tally captured under a name.",
  last: "What the last tally captured under a name. It may be text.",
  count: "How many problems were read, or how often a tally captured a name.",
  distinct: "How many different problems were read, for a tool that prints one twice.",
};

export const COUNTED = {
  problem: "The errors and warnings that the rules read.",
  error: "The errors that the rules read.",
  warning: "The warnings that the rules read.",
};

export function namesOf<Name extends string>(table: Readonly<Record<Name, string>>): Name[] {
  return Object.keys(table) as Name[];
}
