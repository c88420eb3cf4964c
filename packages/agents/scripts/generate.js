// Bundles each plugin into one text, which `pith init` writes out.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeGenerated } from "../../../scripts/write-generated.mjs";

const absWorkingDir = fileURLToPath(new URL("..", import.meta.url));
const options = {
  absWorkingDir,
  bundle: true,
  platform: "node",
  format: "esm",
  write: false,
  logLevel: "warning",
};

const sources = {
  shellPrefix: readFileSync(new URL("../src/hosts/claude/shell-prefix.sh", import.meta.url), "utf8"),
};
for (const name of ["claude", "opencode", "pi"]) {
  const { outputFiles } = await build({ ...options, entryPoints: [`src/hosts/${name}/plugin.ts`] });
  sources[name] = outputFiles[0].text;
}
writeGenerated(import.meta.url, "plugins.ts", `export const PLUGIN_SOURCES = ${JSON.stringify(sources)};\n`);
