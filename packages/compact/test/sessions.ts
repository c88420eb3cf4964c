// Made-up sessions, written once in a neutral form and rendered in each format.
import fc from "fast-check";

export const FORMATS = ["openai-chat", "openai-responses", "anthropic", "ai-sdk"];

export const user = (text) => ({ user: text });
export const reply = (text, ...calls) => ({ text, calls });
export const call = (name, input, output, isError = false) => ({ name, input, output, isError });
export const bash = (command, output, exitCode = 0) =>
  call("Bash", { command }, exitCode ? `Exit code ${exitCode}\n${output}` : output, exitCode !== 0);
export const read = (path, text) => call("Read", { file_path: path }, numbered(text));
export const edit = (path, before, after) =>
  call("Edit", { file_path: path, old_string: before, new_string: after }, "Done.");

const numbered = (text) =>
  text
    .split("\n")
    .map((line, at) => `${String(at + 1).padStart(6)}\t${line}`)
    .join("\n");

export const source = (name, functions) =>
  Array.from(
    { length: functions },
    (_, at) => `export function ${name}Step${at}(order) {\n  return order.total * ${at} + ${name}Rate;\n}\n`,
  ).join("\n");

/** Exchanges that push what came before them out of the newest ones. */
export const filler = (count, name = "note") =>
  Array.from({ length: count }, (_, at) =>
    reply(
      "Looking further.",
      call("Search", { query: `${name} ${at}` }, `Nothing of note in part ${at}. `.repeat(60)),
    ),
  );

/** Exchanges too short to thin, so that enough of them have to be folded. */
export const errands = (count) =>
  Array.from({ length: count }, (_, at) =>
    reply("Next.", call("Count", { shelf: at }, `Shelf ${at} holds ${"a box, ".repeat(12)}and no more.`)),
  );

/** Calls that carry what a person or an agent wrote, each with some of those words. */
export const WORDS = [
  [
    "an answer",
    call("AskUserQuestion", { question: "Drop it?" }, `"Drop it?"="${"Wait for the audit. ".repeat(9)}"`),
    "Wait for the audit.",
  ],
  [
    "a refusal",
    bash(
      "rm -r old",
      `The user doesn't want to proceed with this tool use. ${"Archive it first. ".repeat(9)}`,
    ),
    "Archive it first.",
  ],
  [
    "a plan",
    call("ExitPlanMode", { plan: "Leave the refunds alone. ".repeat(12) }, "Approved."),
    "Leave the refunds alone.",
  ],
  [
    "a sub-agent's report",
    call("Task", { prompt: "Why?" }, "The retry fires twice. ".repeat(9)),
    "The retry fires twice.",
  ],
  [
    "a short skill",
    call("skill", { name: "release" }, "Tag after the canary. ".repeat(9)),
    "Tag after the canary.",
  ],
];

const RENDERERS = {
  "openai-chat": ({ text, thinking, calls }) => [
    {
      role: "assistant",
      content: text || null,
      vendor_field: 1,
      ...(thinking && { reasoning_content: thinking }),
      ...(calls.length > 0 && {
        tool_calls: calls.map(({ id, name, input }) => ({
          id,
          type: "function",
          function: { name, arguments: JSON.stringify(input) },
        })),
      }),
    },
    ...answered(calls).map(({ id, output }) => ({ role: "tool", tool_call_id: id, content: output })),
  ],
  "openai-responses": ({ text, thinking, calls }) => [
    ...(thinking
      ? [
          {
            type: "reasoning",
            summary: [{ type: "summary_text", text: thinking }],
            encrypted_content: "c2VhbGVk",
          },
        ]
      : []),
    ...(text
      ? [
          {
            type: "message",
            role: "assistant",
            phase: "commentary",
            content: [{ type: "output_text", text }],
          },
        ]
      : []),
    ...calls.map(({ id, name, input }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: JSON.stringify(input),
    })),
    ...answered(calls).map(({ id, output }) => ({ type: "function_call_output", call_id: id, output })),
  ],
  anthropic: ({ text, thinking, calls, aside }) => [
    {
      role: "assistant",
      content: [
        ...(thinking ? [{ type: "thinking", thinking, signature: "signed" }] : []),
        ...(text ? [{ type: "text", text }] : []),
        ...calls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input })),
      ],
    },
    ...messageOf("user", [
      ...answered(calls).map(({ id, output, isError }) => ({
        type: "tool_result",
        tool_use_id: id,
        content: output,
        is_error: isError,
      })),
      ...(aside && answered(calls).length > 0 ? [{ type: "text", text: aside }] : []),
    ]),
  ],
  "ai-sdk": ({ text, thinking, calls }) => [
    {
      role: "assistant",
      content: [
        ...(thinking
          ? [{ type: "reasoning", text: thinking, providerOptions: { anthropic: { signature: "signed" } } }]
          : []),
        ...(text ? [{ type: "text", text }] : []),
        ...calls.map(({ id, name, input }) => ({ type: "tool-call", toolCallId: id, toolName: name, input })),
      ],
    },
    ...messageOf(
      "tool",
      answered(calls).map(({ id, name, output, isError }) => ({
        type: "tool-result",
        toolCallId: id,
        toolName: name,
        output: { type: isError ? "error-text" : "text", value: output },
      })),
    ),
  ],
};

const answered = (calls) => calls.filter(({ output }) => output !== undefined);
const messageOf = (role, content) => (content.length > 0 ? [{ role, content }] : []);

export function messagesIn(format, turns, idPrefix = "call") {
  return turns.flatMap((turn, at) => {
    if (turn.user) return [{ role: "user", content: turn.user }];
    const calls = turn.calls.map((one, position) => ({ ...one, id: `${idPrefix}_${at}_${position}` }));
    return RENDERERS[format]({ ...turn, calls });
  });
}

export const SYSTEM = "You maintain a small shop's code.";

export function render(format, turns) {
  const messages = messagesIn(format, turns);
  if (format === "anthropic") return { model: "m", system: SYSTEM, messages };
  if (format === "openai-responses") return { model: "m", instructions: SYSTEM, input: messages };
  return [{ role: "system", content: SYSTEM }, ...messages];
}

export const listOf = (transcript) => transcript.messages ?? transcript.input ?? transcript;

export function append(transcript, messages) {
  if (Array.isArray(transcript)) return [...transcript, ...messages];
  return { ...transcript, [transcript.input ? "input" : "messages"]: [...listOf(transcript), ...messages] };
}

export const ledgerOf = (transcript) =>
  listOf(transcript).find(({ content }) => typeof content === "string" && content.startsWith("[pith v2"))
    ?.content;

const line = fc.oneof(
  fc.lorem({ maxCount: 12 }),
  fc.string({ unit: "binary", maxLength: 20 }),
  fc.constantFrom(
    "",
    "@1-2",
    "@@",
    "```",
    "error: cartTotal is not defined",
    "a\r",
    "\ud83d",
    "<|endoftext|>",
    "=== message 1: user",
  ),
);
const text = fc
  .tuple(
    fc.array(line, { minLength: 1, maxLength: 6 }),
    fc.constantFrom(1, 1, 3, 25),
    fc.constantFrom("\n", " "),
  )
  .map(([lines, times, separator]) => `x${`${lines.join(separator)}${separator}`.repeat(times)}`);
const path = fc.constantFrom("cart.js", "src/tax.js", "/srv/shop/src/tax.js");
const anyCall = fc.oneof(
  fc
    .tuple(fc.constantFrom("npm test", "cat cart.js", "make"), text, fc.constantFrom(0, 1))
    .map((args) => bash(...args)),
  fc.tuple(path, text).map((args) => read(...args)),
  fc.tuple(path, text, text).map((args) => edit(...args)),
  fc.tuple(path, text).map(([file, content]) => call("Write", { file_path: file, content }, "Done.")),
  text.map((report) => call("Task", { prompt: "Look." }, report)),
  fc.lorem().map((content) => call("TodoWrite", { todos: [{ content, status: "pending" }] }, "Done.")),
  fc
    .tuple(fc.jsonValue({ maxDepth: 2 }), text)
    .map(([value, output]) =>
      call("Other", JSON.parse(JSON.stringify({ value }).replaceAll("__proto__", "p")), output),
    ),
);
const anyReply = fc.record({
  text,
  thinking: fc.option(text, { freq: 2 }),
  aside: fc.option(text, { freq: 2 }),
  calls: fc.array(anyCall, { maxLength: 3 }),
});

/** A session that starts with the user. */
export const anySession = fc
  .tuple(
    text,
    fc.array(fc.oneof(text.map(user), anyReply, anyReply, anyReply), {
      minLength: 3,
      maxLength: 25,
      size: "max",
    }),
  )
  .map(([first, turns]) => [user(first), ...turns]);
