// Times compaction against tokenizing the same text once, at one and at ten times the size,
// and a step of a conversation that only appends.
// Usage: node bench/speed.mjs [TRANSCRIPT.json]. Without a file, it makes a session from TypeScript's Node typings.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Conversation, compact, countTranscript, memoryStore } from "@pith/compact";
import { clearMergeCache, countTokens } from "gpt-tokenizer/encoding/o200k_base";

const TOKENS = 400_000;
const RUNS = 7;
const STEPS = 200;

function madeUpSession() {
  const folder = dirname(createRequire(import.meta.url).resolve("@types/node/package.json"));
  const messages = [];
  const step = (name, input, content) => {
    const id = `call_${messages.length}`;
    messages.push({ role: "assistant", content: [{ type: "tool_use", id, name, input }] });
    messages.push({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] });
  };
  let tokens = 0;
  for (const path of readdirSync(folder).filter((name) => name.endsWith(".ts"))) {
    const lines = readFileSync(join(folder, path), "utf8").split("\n");
    messages.push({ role: "user", content: `Tidy the comments in ${path}.` });
    for (let offset = 0; offset < lines.length && tokens < TOKENS; offset += 300) {
      const page = lines.slice(offset, offset + 300);
      const oldText = page.slice(0, 5).join("\n");
      step("read", { path, offset: offset + 1 }, page.join("\n"));
      step("edit", { path, oldText, newText: `${oldText}\n// checked` }, "Done.");
      step("bash", { command: `tsc ${path}` }, `${path}(${offset + 1},1): error TS1005: ';' expected.`);
      tokens += countTranscript(messages.slice(-6));
    }
  }
  return { messages };
}

function textsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Processor time, so that other work on the machine does not count. The tokenizer starts each run cold. */
async function milliseconds(work) {
  clearMergeCache();
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The mean time of a step that adds one exchange to this history, in a window that holds all of it. */
async function stepMilliseconds(messages) {
  const conversation = new Conversation({
    format: "anthropic",
    contextWindow: 10 ** 9,
    store: memoryStore(),
  });
  const history = [...messages];
  await conversation.prepare(history);
  const total = await milliseconds(async () => {
    for (let step = 0; step < STEPS; step++) {
      const id = `step_${step}`;
      const content = Array.from({ length: 100 }, (_, line) => `const value${step}_${line} = ${line};`).join(
        "\n",
      );
      history.push({
        role: "assistant",
        content: [{ type: "tool_use", id, name: "read", input: { path: id } }],
      });
      history.push({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] });
      await conversation.prepare(history);
    }
  });
  return Number((total / STEPS).toFixed(2));
}

async function measure(json, copies) {
  const messages = Array.from({ length: copies }, () => JSON.parse(json)).flatMap(
    (copy) => copy.messages ?? copy,
  );
  const tokens = countTranscript(messages);
  // Text by text, which is faster than one joined string and so the harder baseline.
  const texts = messages.flatMap(({ content }) => textsIn(content));
  const asPlainText = { disallowedSpecial: new Set() };
  const [tokenizing, compacting] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    tokenizing.push(await milliseconds(() => texts.map((text) => countTokens(text, asPlainText))));
    compacting.push(
      await milliseconds(() =>
        compact(messages, { budget: Math.floor(tokens * 0.16), store: memoryStore() }),
      ),
    );
  }
  const median = (times) => Math.round(times.sort((a, b) => a - b)[RUNS >> 1]);
  const [tokenize, all] = [median(tokenizing), median(compacting)];
  return {
    tokens,
    "tokenize ms": tokenize,
    "compact ms": all,
    ratio: Number((all / tokenize).toFixed(2)),
    "step ms": await stepMilliseconds(messages),
  };
}

const [file] = process.argv.slice(2);
const json = file ? readFileSync(file, "utf8") : JSON.stringify(madeUpSession());
// The first round only warms up the compiler.
await measure(json, 1);
const [once, tenfold] = [await measure(json, 1), await measure(json, 10)];
console.table({ "1×": once, "10×": tenfold });
console.log(
  `Ten times the size takes ${(tenfold["compact ms"] / once["compact ms"]).toFixed(1)} times as long.`,
);
