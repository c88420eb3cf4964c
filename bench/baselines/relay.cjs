// The least that any wrapper written for Node must do: start the command and pass its output on.
const { spawn } = require("node:child_process");

const [program, ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: ["inherit", "pipe", "pipe"] });
child.stdout.pipe(process.stdout);
child.stderr.pipe(process.stderr);
child.on("close", (status) => {
  process.exitCode = status;
});
