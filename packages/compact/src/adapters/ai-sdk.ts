import { asSchema, jsonSchema, type ModelMessage, type Tool, type ToolSet, tool } from "ai";
import {
  answerRecall,
  RECALL_DESCRIPTION,
  type RecallRequest,
  recallSchema,
} from "../archive/recall-tool.js";
import { type ArchiveStore, diskStore } from "../archive/store.js";
import { Conversation, type ConversationOptions } from "../conversation.js";
import { resolveLimits } from "../shrink/limits.js";

/** The fields of a tool that take up room in the context window. Tools of `ai` 6 and 7 both have them. */
interface ToolDefinition {
  readonly description?: unknown;
  readonly inputSchema?: unknown;
}

export interface PrepareStepOptions extends Omit<ConversationOptions, "format" | "tools"> {
  /** Pass the tools here too. They take up room in the window, and the SDK does not show them to `prepareStep`. */
  readonly tools?: Readonly<Record<string, ToolDefinition>> | undefined;
}

export type PrepareStep = <Message extends object = ModelMessage>(step: {
  readonly messages: readonly Message[];
  readonly model?: string | { readonly modelId: string };
  readonly steps?: readonly {
    readonly usage: { readonly inputTokens: number | undefined };
    readonly toolCalls?: readonly ({ readonly providerExecuted?: boolean | undefined } | undefined)[];
  }[];
}) => Promise<{ messages: Message[] }>;

/** A `prepareStep` for one conversation, for `ai` 6 or 7. */
export function createPrepareStep(options: PrepareStepOptions): PrepareStep {
  // Throws for bad limits now, rather than at the first step.
  resolveLimits(options);
  let conversation: Conversation | undefined;
  return async ({ messages, model, steps }) => {
    conversation ??= new Conversation({
      modelName: typeof model === "string" ? model : model?.modelId,
      ...options,
      format: "ai-sdk",
      tools: await describeTools(options.tools ?? {}),
    });
    const last = steps?.at(-1);
    // The usage of a step that ran the provider's own tools is a sum over several requests.
    const isSummed = last?.toolCalls?.some((call) => call?.providerExecuted);
    const sent = await conversation.prepare(messages, isSummed ? undefined : last?.usage.inputTokens);
    return { messages: sent as (typeof messages)[number][] };
  };
}

async function describeTools(tools: Readonly<Record<string, ToolDefinition>>): Promise<string> {
  const definitions = Object.entries(tools as ToolSet).map(async ([name, { description, inputSchema }]) =>
    JSON.stringify({ name, description, parameters: await asSchema(inputSchema).jsonSchema }),
  );
  return (await Promise.all(definitions)).join("\n");
}

/** A tool that does for an agent loop what `pith recall` does in a shell. */
export function recallTool(store: ArchiveStore = diskStore()): Tool<RecallRequest, string> {
  return tool({
    description: RECALL_DESCRIPTION,
    inputSchema: jsonSchema<RecallRequest>(Object(recallSchema())),
    execute: (request) => answerRecall(store, request),
  });
}
