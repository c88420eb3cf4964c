// The least that reading a log takes: copy the command's output to a file, and test one regex on each line.
const { spawn } = require("node:child_process");
const { openSync, writeSync } = require("node:fs");

const [file, program, ...args] = process.argv.slice(2);
const fd = openSync(file, "w");
const child = spawn(program, args, { stdio: ["inherit", "pipe", "inherit"] });
let unfinished = "";
let errors = 0;
child.stdout.on("data", (chunk) => {
  writeSync(fd, chunk);
  const lines = (unfinished + chunk).split("\n");
  unfinished = lines.pop();
  for (const line of lines) if (/error/i.test(line)) errors++;
});
child.on("close", (status) => {
  console.log(errors);
  process.exitCode = status;
});
