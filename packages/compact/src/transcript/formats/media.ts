import { imageMeta } from "image-meta";

const CLAUDE_CAP = 4784;
const OPENAI_CAP = 2500;
const OPENAI_ORIGINAL_CAP = 10_000;
/** Enough base64 to get past a JPEG's metadata to its size. */
const HEADER_CHARS = 256 * 1024;
const DOCUMENT_BYTES_PER_TOKEN = 20;
const DOCUMENT_MINIMUM = 1500;

interface Size {
  readonly width: number;
  readonly height: number;
}

export function claudeImageTokens(data: unknown): number {
  const size = sizeOf(data);
  return size ? Math.min(CLAUDE_CAP, countTiles(size, 28)) : CLAUDE_CAP;
}

/** OpenAI's models charge by tile or by patch. Taking the larger count is safe for both. */
export function openaiImageTokens(data: unknown, detail?: unknown): number {
  if (detail === "low") return 85;
  const cap = detail === "original" ? OPENAI_ORIGINAL_CAP : OPENAI_CAP;
  const size = sizeOf(data);
  if (!size) return cap;
  const { width, height } = size;
  const scale = Math.min(1, 2048 / Math.max(width, height), 768 / Math.min(width, height));
  const tiles = countTiles({ width: width * scale, height: height * scale }, 512);
  return Math.max(85 + 170 * tiles, Math.min(cap, countTiles(size, 32)));
}

/** A rough price for a PDF or a recording, whose real cost only the provider knows. */
export function documentTokens(data: unknown): number {
  const bytes = typeof data === "string" ? data.length * 0.75 : (bytesOf(data)?.length ?? 0);
  return Math.max(DOCUMENT_MINIMUM, Math.ceil(bytes / DOCUMENT_BYTES_PER_TOKEN));
}

export function bytesOf(data: unknown): Uint8Array | undefined {
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  return data instanceof Uint8Array ? data : undefined;
}

function countTiles({ width, height }: Size, side: number): number {
  return Math.ceil(width / side) * Math.ceil(height / side);
}

function sizeOf(data: unknown): Size | undefined {
  const base64 = typeof data === "string" ? data.slice(0, HEADER_CHARS).replace(/^data:[^,]*,/, "") : "";
  try {
    const size = imageMeta(bytesOf(data) ?? Buffer.from(base64, "base64"));
    return size.width > 0 && size.height > 0 ? size : undefined;
  } catch {
    // A link, a file id or a kind of image that has no readable header.
    return undefined;
  }
}
