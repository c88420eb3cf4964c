import sax from "sax";
import { MAX_DEPTH, type Parser, type ValueSink } from "./value.js";

interface Element {
  readonly line: number;
  /** How many children of each name it has had. */
  readonly counts: Map<string, number>;
  text: string;
}

/** An element is an object: its attributes, a list for each name among its children, and `text`. */
export class XmlParser implements Parser {
  readonly #parser = sax.parser(true);
  readonly #sink: ValueSink;
  readonly #open: Element[] = [{ line: 1, counts: new Map(), text: "" }];
  #isComplete = false;

  constructor(sink: ValueSink) {
    this.#sink = sink;
    sink.open(undefined, false);
    const addText = (text: string): void => {
      const element = this.#open.at(-1) as Element;
      // The indentation between many children would otherwise pile up.
      if (element.text !== "" || text.trim() !== "") element.text += text;
    };
    this.#parser.onopentag = ({ name, attributes }) =>
      this.#enter(name, attributes as Record<string, string>);
    this.#parser.onclosetag = () => this.#leave();
    this.#parser.ontext = addText;
    this.#parser.oncdata = addText;
    this.#parser.onerror = (error) => {
      throw error;
    };
  }

  write(text: string): boolean {
    this.#parser.write(text.replaceAll("\r\n", "\n"));
    return this.#isComplete;
  }

  #enter(name: string, attributes: Record<string, string>): void {
    if (this.#isComplete || this.#open.length > MAX_DEPTH)
      throw new RangeError("not one document, or too deep");
    const { counts } = this.#open.at(-1) as Element;
    const index = counts.get(name) ?? 0;
    counts.set(name, index + 1);
    this.#sink.open(name, true);
    this.#sink.open(index, false);
    for (const [key, value] of Object.entries(attributes)) this.#sink.add(key, value);
    this.#open.push({ line: this.#parser.line + 1, counts: new Map(), text: "" });
  }

  #leave(): void {
    const { line, text } = this.#open.pop() as Element;
    if (text !== "") this.#sink.add("text", text.trim());
    this.#sink.close({ from: line, to: this.#parser.line + 1 });
    this.#sink.close();
    this.#isComplete = this.#open.length === 1;
    if (this.#isComplete) this.#sink.close();
  }
}
