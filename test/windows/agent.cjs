// Starts a program as an agent on Windows does, with two pipes. Under Wine, Node cannot use the streams that a test
// would give it, so the request and the result are files.
const { spawnSync } = require("node:child_process");
const { readFileSync, writeFileSync } = require("node:fs");

const [requestFile, resultFile] = process.argv.slice(2);
const { program, args, env, ...options } = JSON.parse(readFileSync(requestFile, "utf8"));
for (const [name, value] of Object.entries(env)) process.env[name] = value;
const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, encoding: "utf8" });
writeFileSync(resultFile, JSON.stringify({ status, stdout, stderr: error?.message ?? stderr }));
