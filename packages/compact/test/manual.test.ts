import { readFileSync } from "node:fs";
import { compact, countTranscript, memoryStore } from "@pith/compact";
import { expect, test } from "vitest";

const MANUAL = readFileSync(new URL("../../../docs/reference/compaction.md", import.meta.url), "utf8");
const CART = Object.entries({
  cartWeight: "sum(lines, weightOf)",
  cartCount: "sum(lines, countOf)",
  cartVolume: "sum(lines, volumeOf)",
  cartDiscount: "sum(lines, discountOf)",
  cartTotal: "round(round(sum(lines, priceOf)) * taxRate)",
  shippingFor: "rateFor(cartWeight(order))",
  giftWrapFor: "sum(lines, wrapOf)",
})
  .map(
    ([name, value]) =>
      `export function ${name}(order) {\n  const lines = order.lines.filter(Boolean);\n  return ${value};\n}`,
  )
  .join("\n\n");
const LISTING = CART.split("\n").map((line, at) => `${at + 1}\t${line}`);
const LOG = Array.from({ length: 200 }, (_, at) => `commit ${at} tidy the shop`);

function exchange(id, text, name, input, lines) {
  return [
    {
      role: "assistant",
      content: [
        { type: "text", text },
        { type: "tool_use", id, name, input },
      ],
    },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: lines.join("\n") }] },
  ];
}

const MESSAGES = [
  { role: "user", content: "Totals are off by a cent. Look at cart.js." },
  ...exchange("c1", "Reading it.", "Read", { file_path: "cart.js" }, LISTING),
  ...exchange("c2", "Checking the history.", "Bash", { command: "git log --oneline" }, LOG),
  { role: "assistant", content: "cartTotal rounds twice, before and after taxRate. Round once, at the end?" },
  { role: "user", content: "Yes." },
];

function shown({ role, content }) {
  if (typeof content === "string") return `${role} ${content}`;
  const [first, call] = content;
  return call
    ? `${role} ${first.text} ${call.name} ${JSON.stringify(call.input)}`
    : `result ${first.content}`;
}

const linesOf = (text) => text.split("\n").map((line) => line.trim().replace(/\s+/g, " "));

test("the manual's example is what compaction gives", async () => {
  const [, tokens, budget, example] = /take ([\d,]+) tokens.*?--budget (\d+).*?```text\n(.*?)\n```/s.exec(
    MANUAL,
  );
  const { transcript } = await compact(MESSAGES, { budget: Number(budget), store: memoryStore() });
  const expected = linesOf(example).filter((line) => line !== "…");
  expect(countTranscript(MESSAGES).toLocaleString("en")).toBe(tokens);
  expect(linesOf(transcript.map(shown).join("\n"))).toEqual(expect.arrayContaining(expected));
});
