import { getManyValues, isMany } from "stream-chain/core";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import { type Key, Literal, MAX_DEPTH, type Parser, type ValueSink } from "./value.js";

export class JsonParser implements Parser {
  readonly #tokenize = jsonParser({ streamValues: false, maxDepth: MAX_DEPTH });
  readonly #sink: ValueSink;
  /** For each open container, the key of its next member. */
  readonly #keys: Key[] = [];

  constructor(sink: ValueSink) {
    this.#sink = sink;
  }

  write(text: string): boolean {
    const tokens = this.#tokenize(text);
    if (!isMany(tokens)) return false;
    for (const token of getManyValues(tokens)) this.#read(token);
    return this.#keys.length === 0;
  }

  #read(token: Token): void {
    switch (token.name) {
      case "startObject":
      case "startArray":
        this.#sink.open(this.#keys.length === 0 ? undefined : this.#takeKey(), token.name === "startArray");
        this.#keys.push(0);
        break;
      case "endObject":
      case "endArray":
        this.#keys.pop();
        this.#sink.close();
        break;
      case "keyValue":
        this.#keys[this.#keys.length - 1] = token.value;
        break;
      case "stringValue":
        this.#sink.add(this.#takeKey(), token.value);
        break;
      default:
        if ("value" in token) this.#sink.add(this.#takeKey(), new Literal(String(token.value)));
    }
  }

  #takeKey(): Key {
    const key = this.#keys[this.#keys.length - 1] as Key;
    if (typeof key === "number") this.#keys[this.#keys.length - 1] = key + 1;
    return key;
  }
}
