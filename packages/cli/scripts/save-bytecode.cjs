// Preloaded into one run of pith. At its end, each bundle that it loaded gets the file that src/startup/load.ts looks for.
const { writeFileSync } = require("node:fs");
const vm = require("node:vm");

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    if (!options?.filename) return;
    // By then, the bytecode covers every function that ran.
    process.on("exit", () => {
      writeFileSync(`${options.filename}.v8`, Buffer.concat([Buffer.from(source), this.createCachedData()]));
    });
  }
};
