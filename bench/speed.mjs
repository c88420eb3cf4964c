import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { ciLog, failingTestRun, jsonDocument } from "./inputs.mjs";
import { markdownTable, PITH, ROOT, TOKENJUICE_VERSION, tokenjuice } from "./workbench.mjs";

const MB = 1_000_000;
const QUICK_ROUNDS = 21;
const SLOW_ROUNDS = 3;
const RELAY = join(ROOT, "bench/baselines/relay.cjs");
const COPY = join(ROOT, "bench/baselines/copy.cjs");
const PARSE = join(ROOT, "bench/baselines/parse.cjs");
const PEAK_MEMORY = join(ROOT, "bench/peak-memory.cjs");
const PEER = `tokenjuice ${TOKENJUICE_VERSION}`;
/** pith is to take at most this share of the peer's time. */
const PEER_TARGET = 0.5;
/** On some output the peer takes minutes. */
const PEER_LIMIT_MS = 30_000;
const LAST_ERROR = "ledger is out of balance";

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs the contenders in turn, round after round, so that a machine's drift falls on all alike.
 * Each is `[arguments, text that its output must hold, stdin]`: a fast wrong answer is no result.
 * The one named `peer` drops out when it gives no answer, and is then absent from the results.
 */
function race(bench, contenders, rounds, afterEach = () => {}) {
  const results = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [], peaks: [] }));
  let running = results;
  for (let round = 0; round < rounds; round++) {
    for (const { name, run, times, peaks } of running) {
      const [args, expected, input] = run;
      const start = performance.now();
      const result = bench.node(args, input, name === "peer" ? PEER_LIMIT_MS : undefined);
      const time = performance.now() - start;
      afterEach();
      if (result?.stdout.includes(expected)) {
        times.push(time);
        peaks.push((Number(/^peak (\d+)/m.exec(result.stderr)?.[1]) * 1024) / MB);
      } else if (name === "peer") {
        console.error(
          `${PEER} gave no answer to ${args.at(-1)}: ${result?.stderr.slice(0, 200) ?? "out of time"}`,
        );
        running = running.filter((contender) => contender.name !== name);
      } else {
        throw new Error(`${name} did not print ${expected}:\n${result.stdout}${result.stderr}`);
      }
    }
  }
  const summary = ({ name, times, peaks }) => [name, { ms: median(times), megabytes: Math.max(...peaks) }];
  return Object.fromEntries(running.map(summary));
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

/** A row against the least that Node must do, and one against the peer. */
function timeRows(task, { pith, floor, peer }, floorName, target) {
  const unanswered = ["", duration(pith), `${PEER}, no answer within ${PEER_LIMIT_MS / 1000} s`, "", "", ""];
  const againstPeer = peer ? timeRow("", pith, PEER, peer, PEER_TARGET) : unanswered;
  return [timeRow(task, pith, floorName, floor, target), againstPeer];
}

/** The peer is told to read all of the output, as pith does. By default it stops at 4 MiB. */
function wrapped(...command) {
  return [tokenjuice(), "wrap", "--max-capture-bytes", String(1000 * MB), "--", ...command];
}

function startUp(bench) {
  const contenders = {
    pith: [[PITH, "echo", "hi"], "hi"],
    floor: [[RELAY, "echo", "hi"], "hi"],
    peer: [wrapped("echo", "hi"), "hi"],
  };
  return timeRows("`pith echo hi`", race(bench, contenders, QUICK_ROUNDS), "relay script", 1.3);
}

function raceHooks(bench, stdout, expected) {
  const payload = JSON.stringify({
    hook_event_name: "PostToolUse",
    tool_name: "Bash",
    session_id: "bench",
    cwd: bench.folder,
    tool_input: { command: "./job" },
    tool_response: { stdout, interrupted: false },
  });
  const request = JSON.stringify({ toolName: "exec", command: "./job", combinedText: stdout, exitCode: 0 });
  const contenders = {
    pith: [[PITH, "hook", "claude"], expected, payload],
    floor: [[PARSE], "", payload],
    peer: [[tokenjuice(), "reduce-json"], "inlineText", request],
  };
  return race(bench, contenders, QUICK_ROUNDS);
}

function hooks(bench) {
  const small = raceHooks(bench, "hi\n", "");
  const log = raceHooks(bench, ciLog(140_000, 1, LAST_ERROR), "pith recall");
  return [
    ...timeRows("A hook on a small result", small, "parse script", 1.5),
    ...timeRows("A hook on a CI log of 140 KB", log, "parse script", 5.5),
  ];
}

function testRun(bench) {
  bench.standIn("cargo", [bench.write("tests.txt", failingTestRun())], 101);
  const contenders = {
    pith: [[PITH, "cargo", "test"], "10 failed, 1840 passed"],
    floor: [[RELAY, "cargo", "test"], "10 failed"],
    peer: [wrapped("cargo", "test"), "10 failed"],
  };
  return timeRows("A failing test run of 100 KB", race(bench, contenders, QUICK_ROUNDS), "relay script", 2.6);
}

function logs(bench) {
  bench.standIn("job", [bench.write("log", ciLog(140_000, 1, LAST_ERROR))], 1);
  const usual = {
    pith: [[PITH, "job"], LAST_ERROR],
    floor: [[RELAY, "job"], LAST_ERROR],
    peer: [wrapped("job"), "2026-01-01"],
  };
  bench.standIn("long-job", [bench.write("long-log", ciLog(40 * MB, 2, LAST_ERROR))], 1);
  const large = {
    pith: [["-r", PEAK_MEMORY, PITH, "long-job"], LAST_ERROR],
    floor: [[COPY, join(bench.folder, "copy"), "long-job"], "\n"],
    peer: [wrapped("long-job"), "2026-01-01"],
  };
  const short = race(bench, usual, QUICK_ROUNDS, () => bench.emptyHome());
  const long = race(bench, large, SLOW_ROUNDS, () => bench.emptyHome());
  return [
    ...timeRows("A CI log of 140 KB", short, "relay script", 4),
    ...timeRows("A CI log of 40 MB", long, "copy script", 10),
    memoryRow("Peak memory, a CI log of 40 MB", long.pith),
  ];
}

/** Ten times the size is to take no more than ten times as long, and no more memory. */
function scale(bench) {
  const log = bench.write("long-log", ciLog(40 * MB, 2, LAST_ERROR));
  bench.standIn("long-job", [log], 1);
  bench.standIn("longest-job", Array(10).fill(log), 1);
  const contenders = {
    long: [[PITH, "long-job"], LAST_ERROR],
    longest: [["-r", PEAK_MEMORY, PITH, "longest-job"], LAST_ERROR],
  };
  const { long, longest } = race(bench, contenders, 1, () => bench.emptyHome());
  return [
    timeRow("That log ten times over", longest, "pith on 40 MB", long, 10),
    memoryRow("Peak memory, 400 MB of log", longest),
  ];
}

function json(bench) {
  const document = jsonDocument(100_000);
  bench.standIn("api", [bench.write("document", document)], 0);
  const contenders = {
    pith: [["-r", PEAK_MEMORY, PITH, "api"], "disputed"],
    floor: [[PARSE], "", document],
    peer: [wrapped("api"), "orders"],
  };
  const times = race(bench, contenders, SLOW_ROUNDS, () => bench.emptyHome());
  return [
    ...timeRows("100,000 JSON records", times, "parse script", 6),
    memoryRow("Peak memory, 100,000 JSON records", times.pith),
  ];
}

function recalls(bench) {
  const logs = Array.from({ length: 40 }, (_, seed) =>
    ciLog(MB, seed, seed === 7 ? LAST_ERROR : "no space left"),
  );
  for (const [shard, log] of logs.entries()) bench.node([PITH, "filter", "--command", `job ${shard}`], log);
  bench.standIn("all-jobs", [bench.write("all-logs", logs.join(""))], 1);
  const contenders = {
    range: [[PITH, "recall", "10-40"], "2026-01-01"],
    relay: [[RELAY, "echo", "hi"], "hi"],
    rare: [[PITH, "recall", "ledger", "balance"], LAST_ERROR],
    common: [[PITH, "recall", "group", "run"], "##[group]Run"],
    copy: [[COPY, join(bench.folder, "copy"), "all-jobs"], "\n"],
  };
  const { range, relay, rare, common, copy } = race(bench, contenders, QUICK_ROUNDS);
  return [
    timeRow("`pith recall` of a range", range, "relay script", relay, 1.5),
    timeRow("A search of 40 MB, words on one line", rare, "copy script", copy, 2),
    timeRow("A search of 40 MB, words on every page", common, "copy script", copy, 2),
  ];
}

export const SPEED_TASKS = { start: startUp, hooks, tests: testRun, logs, scale, json, recall: recalls };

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
