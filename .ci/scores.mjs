// Holds the scores on the corpus that lies beside the checkout.
import { execFileSync } from "node:child_process";

const PITH = "packages/pith/bin/pith.cjs";
const WITHOUT_PACKS = "packages/cli/bin/pith.cjs";

const LINES = [
  { judge: "outputs", command: [PITH], floors: { actionable: 100, saved: 88 }, allowsFaults: false },
  // With no packs, nothing sums a tool's totals or knows that a command prints a file.
  { judge: "outputs", command: [WITHOUT_PACKS], floors: { actionable: 98, saved: 80 }, allowsFaults: true },
  {
    judge: "transcripts",
    command: [PITH, "compact"],
    floors: { names: 92, editLines: 80, requests: 90 },
    allowsFaults: false,
  },
];

for (const { judge, command, floors, allowsFaults } of LINES) {
  const args = [`../shared/judge/${judge}.mjs`, "--json", "--", ...command];
  const { rows, ...scores } = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  const short = Object.keys(floors).filter((name) => !(scores[name] >= floors[name]));
  const faulty = allowsFaults ? [] : rows.filter(({ faults }) => faults.length > 0);
  console.log(`${command.join(" ")}: ${JSON.stringify(scores)}`);
  for (const name of short) console.error(`  ${name} is below ${floors[name]}`);
  for (const { id, faults } of faulty) console.error(`  ${id}: ${faults.join(", ")}`);
  if (short.length + faulty.length > 0) process.exitCode = 1;
}
