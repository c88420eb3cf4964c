// The least that reading a hook's payload or a document takes: parse the JSON on stdin.
const { readFileSync } = require("node:fs");

JSON.parse(readFileSync(0, "utf8"));
