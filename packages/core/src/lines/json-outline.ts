import type { OutlineEntry } from "../display/parts.js";
import { clip, counted } from "../text/size.js";

const OUTLINE_DEPTH = 3;
const KEYS_PER_OBJECT = 12;
const KEY_WIDTH = 60;
/** A larger document gets no outline. */
const MAX_CHARACTERS = 64 * 1024 * 1024;

interface Container {
  readonly isArray: boolean;
  readonly line: number;
  /** The first members, as lines of the outline. */
  readonly members: OutlineEntry[];
  size: number;
  key: string;
  awaitsMember: boolean;
}

function describe({ isArray, size }: Container): string {
  return isArray ? `[${counted(size, "item")}]` : `{${counted(size, "key")}}`;
}

/**
 * Outlines one JSON document as it streams by: the keys of the top levels, and the sizes of what they hold.
 * A parser would need the whole document in memory. This only follows brackets and strings.
 */
export class JsonOutline {
  readonly #open: Container[] = [];
  #outline: OutlineEntry[] | undefined;
  #isAbandoned = false;
  #seen = 0;
  #line = 1;
  #depthBeyond = 0;
  #inString: "key" | "value" | undefined;
  #isEscaped = false;

  get outline(): readonly OutlineEntry[] | undefined {
    return this.#isAbandoned ? undefined : this.#outline;
  }

  write(text: string): void {
    this.#seen += text.length;
    this.#isAbandoned ||= this.#seen > MAX_CHARACTERS;
    for (let index = 0; index < text.length && !this.#isAbandoned; index += 1) {
      const character = text.charAt(index);
      if (this.#inString) this.#readString(character);
      else if (character === "\n") this.#line += 1;
      else if (character > " " && character !== "\ufeff") this.#readSyntax(character);
    }
  }

  #readString(character: string): void {
    const container = this.#open.at(-1);
    if (character === '"' && !this.#isEscaped) this.#inString = undefined;
    else if (this.#inString === "key" && container && container.key.length <= KEY_WIDTH)
      container.key += character;
    this.#isEscaped = character === "\\" && !this.#isEscaped;
  }

  #readSyntax(character: string): void {
    const container = this.#open.at(-1);
    const opens = character === "{" || character === "[";
    const closes = character === "}" || character === "]";
    if (!container) {
      this.#isAbandoned = !opens || this.#outline !== undefined;
    } else if (this.#depthBeyond > 0) {
      if (character === '"') this.#inString = "value";
      this.#depthBeyond += Number(opens) - Number(closes);
      return;
    } else if (closes) {
      this.#close(container);
    } else if (character === ",") {
      this.#endMember(container);
    } else {
      this.#readMember(container, character);
    }
    if (opens) this.#enter(character === "[");
  }

  #readMember(container: Container, character: string): void {
    const isNew = container.awaitsMember;
    if (isNew) container.size += 1;
    container.awaitsMember = false;
    if (character === '"') this.#inString = isNew && !container.isArray ? "key" : "value";
  }

  #enter(isArray: boolean): void {
    if (this.#open.length >= OUTLINE_DEPTH) this.#depthBeyond = 1;
    else this.#open.push({ isArray, line: this.#line, members: [], size: 0, key: "", awaitsMember: true });
  }

  #endMember(container: Container): void {
    if (container.key !== "" && container.size <= KEYS_PER_OBJECT) {
      container.members.push({ title: clip(container.key, KEY_WIDTH) });
    }
    container.key = "";
    container.awaitsMember = true;
  }

  #close(container: Container): void {
    this.#endMember(container);
    this.#open.pop();
    const parent = this.#open.at(-1);
    const isDeepest = this.#open.length === OUTLINE_DEPTH - 1;
    const name = parent && (parent.isArray ? "first" : clip(parent.key, KEY_WIDTH) || '""');
    const keys = isDeepest ? container.members.map(({ title }) => title).join(", ") : "";
    const heading = {
      title: [name && `${name}:`, describe(container), keys].filter(Boolean).join(" "),
      from: container.line,
    };
    const entries = [
      heading,
      ...(isDeepest ? [] : container.members.map((one) => ({ ...one, title: `  ${one.title}` }))),
    ];
    if (!parent) this.#outline = entries;
    else if (parent.size <= (parent.isArray ? 1 : KEYS_PER_OBJECT)) parent.members.push(...entries);
    if (parent) parent.key = "";
  }
}
