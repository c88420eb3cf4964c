// Prints a made-up conversation, in which an agent is given six tasks and reads five files for each.
const TASKS = ["cart", "stock", "till", "refund", "label", "depot"];

function sourceOf(name) {
  const body = Array.from(
    { length: 30 },
    (_, line) => `  total += ${name}.lines[${line}].price * order.rate;`,
  );
  const functions = ["add", "drop", "sum", "check"].map((verb) =>
    [`export function ${verb}(${name}, order) {`, ...body, "}", ""].join("\n"),
  );
  return functions.join("\n");
}

function reading(name) {
  const call = { type: "tool_use", id: name, name: "Read", input: { file_path: `${name}.js` } };
  return [
    { role: "assistant", content: [call] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: name, content: sourceOf(name) }] },
  ];
}

const messages = TASKS.flatMap((task) => [
  { role: "user", content: `Does the ${task} round its totals?` },
  ...["a", "b", "c", "d", "e"].flatMap((part) => reading(task + part)),
  { role: "assistant", content: `No, the ${task} adds prices without rounding them.` },
]);
console.log(JSON.stringify(messages));
