import { type Tool, tool } from "ai";
import { answerRecall, RECALL_DESCRIPTION, RecallRequest } from "../archive/recall-tool.js";
import { type ArchiveStore, diskStore } from "../archive/store.js";

/** An AI SDK tool that does for an agent loop what `pith recall` does in a shell. */
export function recallTool(store: ArchiveStore = diskStore()): Tool<RecallRequest, string> {
  return tool({
    description: RECALL_DESCRIPTION,
    inputSchema: RecallRequest,
    execute: (request) => answerRecall(store, request),
  });
}
