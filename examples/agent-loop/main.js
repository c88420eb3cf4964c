import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { runAgent } from "./agent.js";

const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey, CONTEXT_WINDOW = "128000" } = process.env;
const [name, task] = process.argv.slice(2);
if (!baseURL || !task) {
  console.error("usage: OPENAI_BASE_URL=URL [OPENAI_API_KEY=KEY] node main.js MODEL TASK");
  process.exit(2);
}

const answer = await runAgent({
  model: createOpenAICompatible({ name: "openai", baseURL, apiKey })(name),
  task,
  contextWindow: Number(CONTEXT_WINDOW),
  onEvent: (event) => console.error(event.type, JSON.stringify(event)),
});
console.log(answer);
