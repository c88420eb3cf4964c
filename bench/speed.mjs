import { readdirSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { failingTestRun, jsonDocument, serviceLog, unlikeLines } from "./inputs.mjs";
import { markdownTable, PITH, ROOT, TOKENJUICE_VERSION, tokenjuice } from "./workbench.mjs";

const MB = 1_000_000;
const QUICK_ROUNDS = 41;
const RELAY = join(ROOT, "bench/baselines/relay.cjs");
const COPY = join(ROOT, "bench/baselines/copy.cjs");
const PEAK_MEMORY = join(ROOT, "bench/peak-memory.cjs");
const LAST_ERROR = "ledger is out of balance";

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs the contenders in turn, round after round, so that a machine's drift falls on all alike.
 * Each is `[arguments, text that its output must hold]`: a fast wrong answer is no result.
 */
function race(bench, contenders, rounds, afterEach = () => {}) {
  const results = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [], peaks: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, run, times, peaks } of results) {
      const [args, expected] = run;
      const start = performance.now();
      const { stdout, stderr } = bench.node(args);
      times.push(performance.now() - start);
      if (!stdout.includes(expected))
        throw new Error(`${name} did not print ${expected}:\n${stdout}${stderr}`);
      peaks.push((Number(/^peak (\d+)/m.exec(stderr)?.[1]) * 1024) / MB);
      afterEach();
    }
  }
  const summary = ({ name, times, peaks }) => [name, { ms: median(times), megabytes: Math.max(...peaks) }];
  return Object.fromEntries(results.map(summary));
}

const duration = ({ ms }) => (ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(2)} s`);
const verdict = (value, target) => (value <= target ? "yes" : "**no**");

function timeRow(task, ours, rivalName, rival, target) {
  const ratio = ours.ms / rival.ms;
  const against = `${rivalName}, ${duration(rival)}`;
  const judged = target === undefined ? ["", ""] : [String(target), verdict(ratio, target)];
  return [task, duration(ours), against, ratio.toFixed(2), ...judged];
}

function memoryRow(task, { megabytes }) {
  return [task, `${megabytes.toFixed(0)} MB`, "", "", "128 MB", verdict(megabytes, 128)];
}

function startUp(bench) {
  const contenders = {
    pith: [[PITH, "echo", "hi"], "hi"],
    relay: [[RELAY, "echo", "hi"], "hi"],
    peer: [[tokenjuice(), "wrap", "--", "echo", "hi"], "hi"],
  };
  const { pith, relay, peer } = race(bench, contenders, QUICK_ROUNDS);
  return [
    timeRow("`pith echo hi`", pith, "relay script", relay, 1.3),
    timeRow("`pith echo hi`", pith, `tokenjuice ${TOKENJUICE_VERSION}`, peer, 0.25),
  ];
}

function testRun(bench) {
  bench.standIn("cargo", [bench.write("tests.txt", failingTestRun())], 101);
  const contenders = {
    pith: [[PITH, "cargo", "test"], "10 failed, 1840 passed"],
    relay: [[RELAY, "cargo", "test"], "10 failed"],
  };
  const { pith, relay } = race(bench, contenders, QUICK_ROUNDS);
  return [timeRow("A failing test run of 100 KB", pith, "relay script", relay, 2.6)];
}

function logs(bench) {
  const parts = Array.from({ length: 10 }, (_, seed) =>
    bench.write(`log-${seed}`, serviceLog(10 * MB, seed)),
  );
  const ending = bench.write("ending", `2026-01-02T00:00:00.000Z ERROR [billing] ${LAST_ERROR}\n`);
  bench.standIn("service", [...parts, ending], 1);
  bench.standIn("long-service", [...Array(10).fill(parts).flat(), ending], 1);
  const troubled = bench.write("troubled-log", serviceLog(10 * MB, 0, "ERROR"));
  bench.standIn("troubled-service", [...Array(10).fill(troubled), ending], 1);
  const banner = bench.write("banner", "\n> shop@1.0.0 start\n> node server.js\n\n");
  bench.standIn("npm", [banner, ...parts, ending], 1);
  bench.standIn("dump", [...Array(10).fill(bench.write("unlike", unlikeLines(10 * MB))), ending], 1);
  bench.standIn("api", [bench.write("document", jsonDocument(100 * MB))], 0);
  const copyFile = join(bench.folder, "copy");
  const contenders = {
    short: [["-r", PEAK_MEMORY, PITH, "service"], LAST_ERROR],
    copy: [[COPY, copyFile, "service"], "1"],
    errors: [["-r", PEAK_MEMORY, PITH, "troubled-service"], LAST_ERROR],
    recognised: [[PITH, "npm", "start"], LAST_ERROR],
    long: [["-r", PEAK_MEMORY, PITH, "long-service"], LAST_ERROR],
  };
  const { short, copy, errors, recognised, long } = race(bench, contenders, 5, () => {
    bench.emptyHome();
    rmSync(copyFile, { force: true });
  });
  const slow = {
    unlike: [["-r", PEAK_MEMORY, PITH, "dump"], LAST_ERROR],
    json: [["-r", PEAK_MEMORY, PITH, "api"], "disputed"],
  };
  const { unlike, json } = race(bench, slow, 1);
  return [
    timeRow("100 MB of log", short, "copy script", copy, 6),
    timeRow("100 MB of log, 1% of it errors", errors, "copy script", copy, 6),
    timeRow("100 MB of log under `npm start`, which a pack reads", recognised, "copy script", copy, 6),
    timeRow("100 MB in which all lines differ", unlike, "copy script", copy, 6),
    timeRow("A JSON document of 100 MB", json, "copy script", copy),
    timeRow("1 GB of log", long, "pith on 100 MB", short, 10),
    memoryRow("Peak memory, 100 MB of log", short),
    memoryRow("Peak memory, 100 MB of log with errors", errors),
    memoryRow("Peak memory, 100 MB in which all lines differ", unlike),
    memoryRow("Peak memory, a JSON document of 100 MB", json),
    memoryRow("Peak memory, 1 GB of log", long),
  ];
}

function searches(bench) {
  for (let seed = 0; seed < 100; seed++) {
    const log = serviceLog(MB, seed) + (seed === 37 ? `ERROR ${LAST_ERROR}\n` : "");
    bench.node([PITH, "filter", "--command", `service --shard ${seed}`], log);
  }
  const { first } = race(bench, { first: [[PITH, "recall", "ledger"], LAST_ERROR] }, 1);
  const contenders = {
    rare: [[PITH, "recall", "ledger", "balance"], LAST_ERROR],
    common: [[PITH, "recall", "query_planner", "invoices"], "queryPlanner chose an index on invoices"],
    echo: [[PITH, "echo", "hi"], "hi"],
  };
  const { rare, common, echo } = race(bench, contenders, QUICK_ROUNDS);
  return [
    timeRow("Search of 100 MB, words on one line", rare, "`pith echo hi`", echo, 3),
    timeRow("Search of 100 MB, words on every page", common, "`pith echo hi`", echo, 3),
    ["The first search, which indexes the 100 MB", duration(first), "", "", "", ""],
  ];
}

export const SPEED_TASKS = { start: startUp, tests: testRun, logs, search: searches };

export function measureSpeed(bench, names) {
  const rows = names.flatMap((name) => {
    bench.emptyHome();
    return SPEED_TASKS[name](bench);
  });
  const packs = readdirSync(join(ROOT, "packages/pith/dist/packs")).length;
  const machine = `${cpus().length} cores of ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}`;
  const table = markdownTable(["Task", "pith", "Against", "Ratio", "Target", "Met"], rows);
  return `${table}\n\nMeasured with ${packs} packs on, on ${machine}.`;
}
