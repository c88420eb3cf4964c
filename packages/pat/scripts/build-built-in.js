// Compiles the patterns of the shared library into the core, which cannot depend on the compiler that depends on it.
import { writeFileSync } from "node:fs";
import { compileBuiltIn } from "../dist/index.js";

const target = new URL("../../core/src/built-in.generated.json", import.meta.url);
writeFileSync(target, `${JSON.stringify(compileBuiltIn())}\n`);
