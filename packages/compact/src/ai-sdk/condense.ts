import { classify, type Registry } from "@pith/core";
import { archiveId } from "../archive.js";
import { aiSdk } from "../formats/ai-sdk.js";
import { type Entry, type Part, withParts } from "../formats/format.js";
import { commandOf, condensedRunId, readShellResult } from "../history/shell.js";
import type { ArchiveStore } from "../store.js";

/** Condenses shell results as they arrive, as `pith CMD` would have. */
export class ResultCondenser {
  readonly #commands = new Map<string, string | undefined>();

  constructor(
    private readonly store: ArchiveStore,
    private readonly registry: Registry,
  ) {}

  async condense(entry: Entry): Promise<Entry> {
    const parts: Part[] = [];
    for (const part of entry.parts) parts.push(await this.#condense(part));
    return withParts(aiSdk, entry, parts) ?? entry;
  }

  async #condense(part: Part): Promise<Part> {
    if (part.kind === "call") this.#commands.set(part.id, commandOf(part));
    if (part.kind !== "result" || part.immutable || part.extraTokens) return part;
    const command = this.#commands.get(part.id);
    if (command === undefined) return part;

    const { output, exitCode, session, linesBefore } = readShellResult(part);
    // The wrapping of a command that is still running says how to poll it.
    if (session || condensedRunId(output)) return part;
    // The result follows the output that was unwrapped from it, so that no field of it is lost.
    const stored = linesBefore === 0 ? output : `${output}\n--- the result as it came\n${part.text}`;
    const runId = archiveId(stored);
    const { whole, display } = classify({ command, output, exitCode, runId }, this.registry);
    if (whole) return part;
    try {
      await this.store.save(runId, stored);
    } catch {
      // What cannot be recalled is not left out.
      return part;
    }
    return { ...part, text: display, edited: true };
  }
}
