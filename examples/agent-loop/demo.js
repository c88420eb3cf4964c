// Runs the agent against a scripted model, so it needs no key and no network.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { startScriptedModel } from "@pith/scripted-model";
import { runAgent } from "./agent.js";

const BUILD = "seq -f 'cc part%g.o' 3000; echo 'cart.c:7:3: error: taxRate undeclared'; exit 2";
const LOOKS = 25;

const calling = (name, input) => ({ calls: [{ name, input }] });

/** The model fails a build, looks around until its window fills, and then recalls a part of the build's log. */
function script({ body }, step) {
  const context = JSON.stringify(body.messages);
  console.log(`step ${step}: ${body.messages.length} messages, ${context.length} characters`);
  if (step === 0) return calling("bash", { command: BUILD });
  if (step <= LOOKS) return calling("bash", { command: `seq ${step}001 ${step}250` });
  const [, id] = /lines[^"]*?: pith recall (\w+)/.exec(context) ?? [];
  if (step === LOOKS + 1) return calling("recall", { id, from: 1500, to: 1500 });
  const failure = /cart\.c:7.*?undeclared/.exec(context);
  return { text: `Still failing: ${failure}\nLine 1500 of the log: ${body.messages.at(-1).content}` };
}

const server = await startScriptedModel(script);
const answer = await runAgent({
  model: createOpenAICompatible({ name: "scripted", baseURL: server.baseURL })("scripted"),
  task: "Find out why the build fails.",
  contextWindow: 16_000,
  onEvent: (event) => console.log(event.type, JSON.stringify(event)),
});
console.log(answer);
await server.close();
