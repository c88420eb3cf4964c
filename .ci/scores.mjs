// Holds the scores on the corpus that lies beside the checkout.
import { execFileSync } from "node:child_process";

const PITH = "packages/pith/bin/pith.cjs";
const WITHOUT_PACKS = "packages/cli/bin/pith.cjs";

const HARDER = ["--corpus", "../shared/corpus/harder"];
const WILD = ["--corpus", "../shared/corpus/wild"];

const LINES = [
  {
    judge: "logs",
    command: [PITH],
    floors: { shown: 96, saved: 81 },
    ceilings: { worse: 1.5, falseLead: 0 },
  },
  {
    judge: "outputs",
    options: HARDER,
    command: [PITH],
    floors: { actionable: 100, saved: 66 },
    allowsFaults: false,
  },
  { judge: "outputs", options: WILD, command: [PITH], floors: { actionable: 100 }, allowsFaults: false },
  { judge: "outputs", command: [PITH], floors: { actionable: 100, saved: 87 }, allowsFaults: false },
  // With no packs, nothing sums a tool's totals or knows that a command prints a file.
  { judge: "transcripts", command: [PITH, "compact"], floors: {}, allowsFaults: false },
  { judge: "outputs", command: [WITHOUT_PACKS], floors: { actionable: 98, saved: 67 }, allowsFaults: true },
  {
    judge: "sessions",
    floors: { saved: 22, costSaved: 14.5, said: 99, findings: 99 },
    ceilings: { misses: 0.6, changedCalls: 0 },
  },
  {
    judge: "sessions",
    options: ["--window", "80000"],
    floors: { saved: 35, costSaved: 14, said: 99, findings: 95 },
    ceilings: { misses: 1.8, changedCalls: 0 },
  },
];

for (const { judge, options = [], command = [], floors, ceilings = {}, allowsFaults } of LINES) {
  const args = [`../shared/judge/${judge}.mjs`, ...options, "--json", "--", ...command];
  const { rows, ...scores } = JSON.parse(
    execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 26 }),
  );
  const short = Object.keys(floors).filter((name) => !(scores[name] >= floors[name]));
  const faulty = allowsFaults ? [] : rows.filter(({ faults }) => faults?.length > 0);
  const over = Object.keys(ceilings).filter((name) => !(scores[name] <= ceilings[name]));
  // Sessions have no list of faults each, only these counts.
  if (judge === "sessions" && Object.values(scores.faults).some(Boolean)) over.push("faults");
  console.log(`${[judge, ...options, ...command].join(" ")}: ${JSON.stringify(scores)}`);
  for (const name of short) console.error(`  ${name} is below ${floors[name]}`);
  for (const name of over) console.error(`  ${name} is above ${ceilings[name] ?? 0}`);
  for (const { id, faults } of faulty) console.error(`  ${id}: ${faults.join(", ")}`);
  if (short.length + over.length + faulty.length > 0) process.exitCode = 1;
}
