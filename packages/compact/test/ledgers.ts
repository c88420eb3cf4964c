import { compact, memoryStore } from "@pith/compact";
import { errands, ledgerOf, listOf, render, reply, user } from "./sessions.js";
import { expectValid } from "./validity.js";

export async function compacted(turns, budget = 3000, format = "anthropic") {
  const store = memoryStore();
  const { transcript, archiveId } = await compact(render(format, turns), { budget, store });
  expectValid(format, transcript);
  const lines = store.read(archiveId).split("\n");
  const recall = (range) => {
    const [, from, to] = /(\d+)-(\d+)\]/.exec(range);
    return lines.slice(from - 1, to).join("\n");
  };
  return {
    messages: listOf(transcript),
    ledger: ledgerOf(transcript),
    text: JSON.stringify(transcript),
    recall,
  };
}

/** The ledger of these calls, once they are well in the past. */
export const ledgerAfter = async (...calls) =>
  (await compacted([user("Fix the cart."), ...calls.map((one) => reply("", one)), ...errands(70)])).ledger;

export const sectionOf = (ledger, title) =>
  ledger.split(/^## /m).find((part) => part.startsWith(title)) ?? "";
