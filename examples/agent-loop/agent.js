import { spawnSync } from "node:child_process";
import { diskStore } from "@pith/compact";
import { createPrepareStep, recallTool } from "@pith/compact/ai-sdk";
import { openPith } from "@pith/runtime";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";

const system = "You are a coding agent. Work in the current folder, and say what you did when you are done.";

const bash = tool({
  description: "Run a shell command.",
  inputSchema: z.object({ command: z.string() }),
  execute({ command }) {
    const options = { encoding: "utf8", timeout: 120_000, maxBuffer: 2 ** 26 };
    const { stdout, status } = spawnSync("sh", ["-c", `exec 2>&1\n${command}`], options);
    return { output: stdout, exitCode: status ?? 1 };
  },
});

export async function runAgent({ model, task, contextWindow, onEvent }) {
  // The user's own packs, settings and store, so that `pith recall` finds these runs too.
  const pith = openPith();
  const { registry } = await pith.loadRegistry();
  const store = diskStore(pith.store);
  const tools = { bash, recall: recallTool(store) };
  const { text } = await generateText({
    model,
    system,
    tools,
    prompt: task,
    stopWhen: stepCountIs(200),
    // Condenses each result of `bash`, and compacts the history when the window is nearly full.
    prepareStep: createPrepareStep({ contextWindow, system, tools, registry, store, onEvent }),
  });
  return text;
}
