// npm run bench [-- TASK…] [-- --write]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measureSavings } from "./savings.mjs";
import { measureSpeed, SPEED_TASKS } from "./speed.mjs";
import { ROOT, Workbench } from "./workbench.mjs";

const PAGE = join(ROOT, "docs/reference/benchmarks.md");
const TASKS = [...Object.keys(SPEED_TASKS), "savings"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: "boolean" } },
});
const chosen = positionals.length > 0 ? positionals : TASKS;
if (!chosen.every((name) => TASKS.includes(name))) throw new Error(`the tasks are ${TASKS.join(", ")}`);

/** Prints a table and, with --write, puts it between its two markers on the page. */
function publish(name, text, isComplete) {
  console.log(`${text}\n`);
  if (!values.write || !isComplete) return;
  const region = new RegExp(`(?<=<!-- ${name} -->\n)[^]*(?=<!-- /${name} -->)`);
  writeFileSync(
    PAGE,
    readFileSync(PAGE, "utf8").replace(region, () => `${text}\n`),
  );
}

const bench = new Workbench();
try {
  const speedTasks = Object.keys(SPEED_TASKS).filter((name) => chosen.includes(name));
  const hasEverySpeedTask = speedTasks.length === Object.keys(SPEED_TASKS).length;
  if (speedTasks.length > 0) publish("speed", measureSpeed(bench, speedTasks), hasEverySpeedTask);
  if (chosen.includes("savings")) publish("savings", measureSavings(bench), true);
} finally {
  bench.remove();
}
