// Writes docs/reference/tools.md from the built packs. With --check, it only says whether the page is current.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const packs = new URL("../../packs/", import.meta.url);
const page = new URL("../../docs/reference/tools.md", packs);
const COMMANDS_LISTED = 10;

const INTRODUCTION = `# Tools

\`pith\` ships all of these packs, and \`@pith/cli\` none. Output that no pack knows goes to the
[generic reader](displays.md#the-generic-reader). \`pnpm run generate\` writes this page from the packs.

"Category only" means that the pack says what kind of output a command prints, and at most gives it an outline. "Samples"
counts the runs of the real tools that the pack is tested on. Its README says which tools and formats have none.
`;

function programsOf(patterns) {
  const commands = patterns.flatMap(({ commands = [] }) => commands);
  const programs = [...new Set(commands.map(([program]) => `\`${program}\``))];
  const more = programs.length > COMMANDS_LISTED ? [`and ${programs.length - COMMANDS_LISTED} more`] : [];
  return [...programs.slice(0, COMMANDS_LISTED), ...more].join(", ");
}

function rowOf(folder) {
  const { patterns } = JSON.parse(readFileSync(new URL(`${folder}/dist/pack.json`, packs), "utf8"));
  const samples = new URL(`${folder}/samples/`, packs);
  const readsReports = patterns.some(({ rules }) =>
    rules.some(({ kind }) => kind === "problem" || kind === "tally"),
  );
  const cells = [
    `[${folder}](../../packages/packs/${folder})`,
    programsOf(patterns),
    readsReports ? "problems and totals" : "category only",
    patterns.some(({ detect }) => detect) ? "yes" : "no",
    existsSync(samples) ? readdirSync(samples).length : 0,
  ];
  return `| ${cells.join(" | ")} |`;
}

const folders = readdirSync(packs);
const header = ["| Pack | Commands | Reads | Known by its output | Samples |", "|---|---|---|---|---|"];
const text = `${[INTRODUCTION, ...header, ...folders.sort().map(rowOf)].join("\n")}\n`;

if (!process.argv.includes("--check")) {
  writeFileSync(page, text);
} else if (readFileSync(page, "utf8") !== text) {
  console.error("docs/reference/tools.md is out of date: run `pnpm run generate`");
  process.exitCode = 1;
}
