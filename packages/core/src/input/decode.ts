import { StringDecoder } from "node:string_decoder";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** How many of an output's first bytes `encodingOf` needs. */
export const ENCODING_BYTES = 2;

/** Output is UTF-8, unless it starts with another encoding's byte order mark. */
export function encodingOf(start: Uint8Array): Encoding {
  return getBOMEncoding(start) ?? "utf-8";
}

interface ChunkDecoder {
  write(chunk: Uint8Array): string;
  end(): string;
}

function decoderFor(encoding: Encoding): ChunkDecoder {
  // On a stream of UTF-8, this is several times as fast as a TextDecoder.
  if (encoding === "utf-8") return new StringDecoder();
  const decoder = new TextDecoder(encoding);
  return { write: (chunk) => decoder.decode(chunk, { stream: true }), end: () => decoder.decode() };
}

/** Turns one output into text, wherever its chunks were cut. */
export class OutputDecoder implements ChunkDecoder {
  #start = Buffer.alloc(0);
  #decoder: ChunkDecoder | undefined;

  write(chunk: Uint8Array): string {
    if (this.#decoder) return this.#decoder.write(chunk);
    this.#start = Buffer.concat([this.#start, chunk]);
    if (this.#start.length < ENCODING_BYTES) return "";
    this.#decoder = decoderFor(encodingOf(this.#start));
    return this.#decoder.write(this.#start);
  }

  end(): string {
    return this.#decoder?.end() ?? this.#start.toString();
  }
}

/** `encoding` is for bytes from the middle of an output. */
export function decodeOutput(bytes: Uint8Array, encoding: Encoding = encodingOf(bytes)): string {
  const decoder = decoderFor(encoding);
  return decoder.write(bytes) + decoder.end();
}
