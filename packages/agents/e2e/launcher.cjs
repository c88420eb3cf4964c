// Stands where an installed pith would. It runs the real one, and logs each hook's payload with the files it names.
const { spawnSync } = require("node:child_process");
const { appendFileSync, readFileSync, statSync } = require("node:fs");
const { dirname, join } = require("node:path");

const root = dirname(__dirname);
const pith = join(__dirname, "bin", "pith.cjs");

function filesNamedIn(payload) {
  const files = {};
  for (const path of payload.match(new RegExp(`${root}/[\\w./-]+`, "g")) ?? []) {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const text = readFileSync(path, "utf8");
    const { tool_use_id: call } = JSON.parse(payload);
    const isRecordOfCall = (line) => line.includes(`"CommandExecution","id":"${call}"`);
    // Of a transcript, only the record of this call is of use.
    files[path] = path.endsWith(".jsonl") ? text.split("\n").filter(isRecordOfCall).join("\n") : text;
  }
  return files;
}

if (process.argv[2] === "hook") {
  const input = readFileSync(0, "utf8");
  const { status } = spawnSync(process.execPath, [pith, ...process.argv.slice(2)], {
    input,
    stdio: ["pipe", "inherit", "inherit"],
  });
  const call = { payload: JSON.parse(input), files: filesNamedIn(input) };
  appendFileSync(join(root, "project", "hooks.jsonl"), `${JSON.stringify(call)}\n`);
  process.exitCode = status;
} else {
  require(pith);
}
