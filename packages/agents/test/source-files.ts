import { createHash } from "node:crypto";

const WORDS =
  "cart total order price tax item line stock parcel label route depot weight coupon refund basket".split(
    " ",
  );

const FUNCTION_LINES = 25;

/** Source text of about 75 characters a line, which shares no run of lines with that of another seed. */
export function sourceFile(seed: number, lineCount: number): string {
  const lines = Array.from({ length: lineCount }, (_, index) => {
    const bytes = createHash("sha256").update(`${seed} ${index}`).digest();
    const [a, b, c, ...others] = [...bytes.subarray(0, 10)].map((byte) => WORDS[byte % WORDS.length]);
    if (index % FUNCTION_LINES === 0) return `export function ${a}Step${seed}x${index}(order) {`;
    if (index % FUNCTION_LINES === FUNCTION_LINES - 1) return "}";
    return `  const ${a} = ${b}.${c}(${seed}); // ${others.join(" ")}`;
  });
  return `${lines.join("\n")}\n`;
}
