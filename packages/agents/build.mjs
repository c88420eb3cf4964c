// Bundles each plugin into one text, which `pith init` writes out, and then the package around those texts.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const shared = { bundle: true, platform: "node", format: "esm", logLevel: "warning" };
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const sources = { shellPrefix: readFileSync("src/plugins/shell-prefix.sh", "utf8") };
for (const name of ["claude", "opencode", "pi"]) {
  const { outputFiles } = await build({ ...shared, entryPoints: [`src/plugins/${name}.ts`], write: false });
  sources[name] = outputFiles[0].text;
}

await build({
  ...shared,
  entryPoints: ["src/index.ts", "src/hook.ts", "src/mcp.ts"],
  outdir: "dist",
  // Only constants come from core. Inlined, they spare each hook the loading of the engine.
  external: Object.keys(dependencies).filter((name) => name !== "@pith/core"),
  // jsonc-parser is bundled here from its ES build, because no bundler can follow its main one.
  mainFields: ["module", "main"],
  define: { PLUGIN_SOURCES: JSON.stringify(sources) },
});
