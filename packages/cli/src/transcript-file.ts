import { gunzipSync } from "node:zlib";
import { MAX_TRANSCRIPT_BYTES, TOO_LARGE, TranscriptError } from "@pith/compact";
import { messageOf } from "@pith/runtime/internal";
import { chunksOf } from "./input.js";

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

/** Gathers bytes, and refuses them as soon as they pass the limit. */
function collector(): { add(chunk: Uint8Array): void; bytes(): Buffer } {
  const chunks: Uint8Array[] = [];
  let size = 0;
  return {
    add(chunk) {
      size += chunk.length;
      if (size > MAX_TRANSCRIPT_BYTES) throw new TranscriptError(TOO_LARGE);
      chunks.push(chunk);
    },
    bytes: () => Buffer.concat(chunks),
  };
}

/** Codex compresses its older logs. */
async function fromZstd(compressed: Buffer): Promise<Buffer> {
  const { Decompress } = await import("fzstd");
  const output = collector();
  try {
    new Decompress(output.add).push(compressed, true);
  } catch (error) {
    if (error instanceof TranscriptError) throw error;
    throw new TranscriptError(`it is a damaged zstd file: ${messageOf(error)}`);
  }
  return output.bytes();
}

function fromGzip(compressed: Buffer): Buffer {
  try {
    return gunzipSync(compressed, { maxOutputLength: MAX_TRANSCRIPT_BYTES });
  } catch (error) {
    throw new TranscriptError(
      error instanceof RangeError ? TOO_LARGE : `it is a damaged gzip file: ${messageOf(error)}`,
    );
  }
}

async function decompress(bytes: Buffer): Promise<Buffer> {
  const startsWith = (magic: Buffer): boolean => bytes.subarray(0, magic.length).equals(magic);
  if (startsWith(ZSTD_MAGIC)) return fromZstd(bytes);
  return startsWith(GZIP_MAGIC) ? fromGzip(bytes) : bytes;
}

/** The text of a transcript or a log, from a file or from stdin for `-`. */
export async function readTranscriptFile(file: string): Promise<string> {
  const input = collector();
  for await (const chunk of chunksOf(file)) input.add(chunk);
  const bytes = await decompress(input.bytes());
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new TranscriptError("it is not UTF-8 text");
  }
}
