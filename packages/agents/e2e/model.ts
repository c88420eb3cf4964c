import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { protocols, type ToolCall } from "./protocols.js";

/** OpenCode 2 takes only a summary with this heading. */
const SUMMARY = "## Objective\nThe summary that the model wrote.";

const CHARACTERS_PER_TOKEN = 4;

export interface Step {
  /** Makes the call from the results of the steps before it. */
  call(results: string[]): ToolCall;
  /** What the model says, and thinks, before the call. Only Anthropic's API carries the thinking. */
  remark?: string;
  thinking?: string;
  /** By default it follows the request's size. A count near the context window makes a client compact. */
  inputTokens?: number;
}

export interface ModelRequest {
  tools: string[];
  body: string;
}

/** Ids go on from one model to the next, since a resumed session has both. */
let callsMade = 0;

/** A model on loopback that plays one step a request and then says it is done. */
export async function startModel(steps: Step[], isSummaryRequest: (body: string) => boolean) {
  const requests: ModelRequest[] = [];
  /** What the client told the model about each step, in the request that followed it. */
  const results: string[] = [];
  let played = 0;

  const server = createServer(async (request, response) => {
    const protocol = protocols.find(({ path }) => path.test(request.url));
    if (!protocol || request.method !== "POST") return response.writeHead(404).end();
    const parsed = await json(request);
    const tools = protocol.tools(parsed);
    const body = JSON.stringify(parsed);
    requests.push({ tools, body });

    const isAside = tools.length === 0 || isSummaryRequest(body);
    const latest = protocol.results(parsed).at(-1);
    if (played > 0 && latest !== undefined) results[played - 1] ??= latest;
    const step = isAside ? undefined : steps[played];
    if (step) played += 1;

    const events = protocol.stream({
      id: `call_${++callsMade}`,
      model: parsed.model,
      call: step?.call(results),
      text: step ? (step.remark ?? "") : isAside ? SUMMARY : "Done.",
      thinking: step?.thinking,
      inputTokens: step?.inputTokens ?? Math.ceil(body.length / CHARACTERS_PER_TOKEN),
    });
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    results,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
