import { spawnSync } from "node:child_process";
import { createPrepareStep, recallTool } from "@pith/compact/ai-sdk";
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
  const tools = { bash, recall: recallTool() };
  const { text } = await generateText({
    model,
    system,
    tools,
    prompt: task,
    stopWhen: stepCountIs(200),
    // Condenses each result of `bash`, and compacts the history when the window is nearly full.
    prepareStep: createPrepareStep({ contextWindow, system, tools, onEvent }),
  });
  return text;
}
