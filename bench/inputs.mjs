// The inputs are made from a seed, so every machine measures the same bytes.
import { readFileSync } from "node:fs";
import { samples } from "./samples.mjs";

const RESOURCES = ["orders", "users", "invoices", "sessions", "reports", "carts", "products", "shipments"];
/** One step in this many of a CI log may be a run that failed. */
const STEPS_PER_FAILURE = 10;
const TOOLS_PER_JOB = 6;
const DIGIT_OUTSIDE_COLOUR = /(?<!\[[\d;]{0,20})[1-9]/g;

const RECORDED = Array.from(samples(), ({ pack, command, exitCode, file }) => ({
  pack,
  command,
  hasFailed: exitCode !== 0,
  output: readFileSync(file, "utf8").trimEnd(),
}));

function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

function pick(items, random) {
  return items[random(items.length)];
}

/** The output as another project would print it: with other numbers, and other names in its paths and identifiers. */
function varied(output, random) {
  const suffix = Array.from({ length: 3 }, () => pick("abcdefghijklmnopqrstuvwxyz", random)).join("");
  return output
    .replace(DIGIT_OUTSIDE_COLOUR, () => 1 + random(9))
    .replace(/(?<=[/_])[a-z]{3,}/g, (name) => name + suffix);
}

/**
 * A CI job's log of about `bytes` bytes. Its steps are the recorded samples of a few tools, each varied so that lines seldom
 * repeat unless the tool repeats them. The last step fails with `lastError`.
 */
export function ciLog(bytes, seed, lastError) {
  const random = seededRandom(seed);
  const passing = RECORDED.filter(({ hasFailed }) => !hasFailed);
  const packs = Array.from({ length: TOOLS_PER_JOB }, () => pick(passing, random).pack);
  const recorded = RECORDED.filter(({ pack }) => packs.includes(pack));
  const passed = recorded.filter(({ hasFailed }) => !hasFailed);
  let time = Date.UTC(2026, 0, 1);
  const stamp = (line) => {
    time += random(40);
    return `${new Date(time).toISOString()} ${line}\n`;
  };
  const step = (command, output) =>
    `##[group]Run ${command}\n##[endgroup]\n${output}`.split("\n").map(stamp).join("");
  const steps = [];
  for (let size = 0; size < bytes; size += steps.at(-1).length) {
    const { command, output } = pick(random(STEPS_PER_FAILURE) === 0 ? recorded : passed, random);
    steps.push(step(command, varied(output, random)));
  }
  steps.push(step("./close-books", `error: ${lastError}\n##[error]Process completed with exit code 1.`));
  return steps.join("");
}

/** An API's answer on one line. Its titles are lines of the samples, and the order in its middle is disputed. */
export function jsonDocument(count) {
  const random = seededRandom(2);
  const titles = RECORDED.flatMap(({ output }) => output.split("\n"));
  const orders = Array.from({ length: count }, (_, id) => ({
    id,
    title: pick(titles, random).slice(0, 200),
    state: id === count / 2 ? "disputed" : pick(["open", "paid", "sent"], random),
    customer: { id: random(90_000), region: pick(RESOURCES, random) },
    lines: Array.from({ length: 1 + random(3) }, () => ({ product: random(900), cents: random(9000) })),
  }));
  return `${JSON.stringify({ count, orders })}\n`;
}

function panicOf(name, index) {
  return `---- ${name} stdout ----

thread '${name}' panicked at src/${name.split("::")[0]}.rs:${40 + index}:9:
assertion \`left == right\` failed
  left: ${index}
 right: ${index + 1}
note: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace
`;
}

/** 100 KB of `cargo test`, in which ten tests fail. */
export function failingTestRun() {
  const names = Array.from(
    { length: 1850 },
    (_, index) => `${RESOURCES[index % RESOURCES.length]}::tests::keeps_its_total_case_${index}`,
  );
  const failed = names.filter((_, index) => index % 185 === 7);
  const passed = names.length - failed.length;
  return [
    "     Running unittests src/lib.rs (target/debug/deps/shop-5f0c2d1e9a7b3c44)\n",
    `running ${names.length} tests`,
    ...names.map((name) => `test ${name} ... ${failed.includes(name) ? "FAILED" : "ok"}`),
    "\nfailures:\n",
    ...failed.map(panicOf),
    "\nfailures:",
    ...failed.map((name) => `    ${name}`),
    `\ntest result: FAILED. ${passed} passed; ${failed.length} failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.31s\n`,
    "error: test failed, to rerun pass `--lib`\n",
  ].join("\n");
}
