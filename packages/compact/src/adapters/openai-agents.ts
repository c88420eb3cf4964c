import { type AgentInputItem, type CallModelInputFilter, type Tool, tool } from "@openai/agents";
import { answerRecall, RECALL_DESCRIPTION, recallSchema } from "../archive/recall-tool.js";
import { type ArchiveStore, diskStore } from "../archive/store.js";
import { Conversation, type ConversationOptions } from "../conversation.js";
import { resolveLimits } from "../shrink/limits.js";

export type InputFilterOptions = Omit<ConversationOptions, "format" | "system" | "tools">;

/** A `callModelInputFilter` for one conversation. */
export function createInputFilter(options: InputFilterOptions): CallModelInputFilter {
  // Throws for bad limits now, rather than at the first step.
  resolveLimits(options);
  // Each agent has its own conversation, since a handoff brings other instructions and tools.
  const conversations = new WeakMap<object, Conversation<AgentInputItem>>();
  const filter: CallModelInputFilter = async ({ modelData, agent }) => {
    const conversation =
      conversations.get(agent) ??
      new Conversation({
        modelName: typeof agent.model === "string" ? agent.model : undefined,
        ...options,
        format: "openai-agents",
        system: modelData.instructions,
        tools: agent.tools.filter(({ type }) => type === "function"),
      });
    conversations.set(agent, conversation);
    return { ...modelData, input: await conversation.prepare(modelData.input) };
  };
  // Asks the SDK not to copy the items. pith never modifies one, and recognises old ones by object identity.
  filter.preserveInputIdentity = true;
  return filter;
}

/** A tool that does for an agent what `pith recall` does in a shell. */
export function recallTool(store: ArchiveStore = diskStore()): Tool {
  const { properties = {}, required = [] } = recallSchema();
  return tool({
    name: "recall",
    description: RECALL_DESCRIPTION,
    // Strict mode has no optional fields.
    strict: false,
    parameters: { type: "object", properties: Object(properties), required, additionalProperties: true },
    execute: (request) => answerRecall(store, request),
  });
}
