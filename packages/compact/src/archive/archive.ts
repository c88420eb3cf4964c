import type { Span } from "@pith/core";
import { countLeadingSystem, type Entry, type Part } from "../transcript/formats/format.js";
import { ArchiveSegment, readStoredText } from "./segment.js";
import type { ArchiveStore } from "./store.js";

/** Lines of a stored text. */
export interface Place extends Span {
  readonly id: string;
}

/** A segment that an earlier pass stored, and the number of messages in it. */
export interface SavedSegment {
  readonly id: string;
  readonly count: number;
}

/** The command that brings these lines back. */
export function recallCommand({ id, from, to }: Place): string {
  return `pith recall ${id} ${from}-${to}`;
}

/**
 * A conversation's full history, stored as text. Each compaction adds one segment. The opening system text is
 * not stored, since it is never removed.
 */
export class Archive {
  /** The newest segment's id. Each segment names the one before it. */
  readonly id: string;
  /** The number of messages in all segments. */
  readonly count: number;
  readonly segments: ArchiveSegment[] = [];
  readonly #unsaved: ArchiveSegment | undefined;

  constructor(entries: readonly Entry[], saved: readonly (SavedSegment | ArchiveSegment)[]) {
    const messages = entries.slice(countLeadingSystem(entries));
    let count = 0;
    const nextSegment = (length: number): ArchiveSegment =>
      new ArchiveSegment(messages.slice(count, count + length), { id: this.segments.at(-1)?.id, count });

    for (const expected of saved) {
      const isCurrent =
        "spans" in expected &&
        messages.slice(count, count + expected.count).every((entry) => expected.spans.has(entry));
      const segment = isCurrent ? expected : nextSegment(expected.count);
      // If the messages no longer give the text that was stored, its line numbers would be wrong.
      if (segment.id !== expected.id) break;
      this.segments.push(segment);
      count += expected.count;
    }
    if (count < messages.length || this.segments.length === 0) {
      this.#unsaved = nextSegment(messages.length - count);
      this.segments.push(this.#unsaved);
    }
    this.id = (this.segments.at(-1) as ArchiveSegment).id;
    this.count = messages.length;
  }

  async save(store: ArchiveStore): Promise<void> {
    if (this.#unsaved) await store.save(this.#unsaved.id, this.#unsaved.text);
  }

  placeOf(item: Part | Entry): Place {
    const { id, spans } = this.#segmentOf(item);
    return { id, ...(spans.get(item) as Span) };
  }

  /** The lines from `first` through `last`. If the two are in different segments, only the lines of `last`. */
  placeOfRange(first: Part | Entry, last: Part | Entry): Place {
    const [start, end] = [this.placeOf(first), this.placeOf(last)];
    return start.id === end.id ? { ...end, from: start.from } : end;
  }

  /** A mark such as `[left out: pith recall ID 3-9]`, for a whole part or for some `lines`, counted within the part. */
  stub(what: string, part: Part | Entry, lines?: Span): string {
    const whole = this.placeOf(part);
    const span = lines && { from: whole.from + lines.from - 1, to: whole.from + lines.to - 1 };
    return `[${what}: ${recallCommand({ ...whole, ...span })}]`;
  }

  /** A short form of the recall command, such as `L3-9`. The ledger's opening tells the model how to read it. */
  reference({ id, from, to }: Place): string {
    return `${id === this.id ? "" : `${id} `}L${from}-${to}`;
  }

  /** The readable text of the messages before `entry`, or of all messages if there is no `entry`. */
  textBefore(entry: Entry | undefined): string {
    const end = entry && this.placeOf(entry);
    const texts: string[] = [];
    for (const { id, text } of this.segments) {
      const { lines } = readStoredText(text);
      texts.push(lines.slice(0, id === end?.id ? end.from - 1 : undefined).join("\n"));
      if (id === end?.id) break;
    }
    return texts.join("\n");
  }

  #segmentOf(item: Part | Entry): ArchiveSegment {
    const segment = this.segments.findLast(({ spans }) => spans.has(item));
    if (!segment) throw new Error("a part that is not in the history cannot be recalled");
    return segment;
  }
}
