// Compiles the patterns of the shared library, which every registry starts with.
import { compileBuiltIn } from "@pith/compiler";
import { writeGenerated } from "../../../scripts/write-generated.mjs";

writeGenerated(import.meta.url, "built-in.json", `${JSON.stringify(compileBuiltIn())}\n`);
