// The command that the scripted model runs: `okcmd STATUS LINES [FAILING_LINE]`. It logs each run.
const { appendFileSync } = require("node:fs");

const [status, lines, failingLine] = process.argv.slice(2).map(Number);
appendFileSync(`${__dirname}/runs.log`, `okcmd ${process.argv.slice(2).join(" ")}\n`);

for (let line = 1; line <= lines; line += 1) {
  if (line === failingLine) console.log("src/cart.c:41:7: error: expected 3 items but found 2");
  else console.log(`INFO checking widget ${line} of ${lines} in the catalogue`);
}
process.exitCode = status;
