// Builds dist/: one flat folder of CommonJS, which Node starts faster than ES modules.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { build, transform } from "esbuild";
import { writeThirdPartyNotices } from "../../../scripts/third-party-notices.mjs";
import { saveBytecode } from "./bytecode.mjs";
import { koffiForWindows } from "./koffi.mjs";
import { officialPrograms } from "./official-programs.mjs";
import { sharedTables } from "./tables.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  // Packages such as jsonc-parser can be bundled only from their ES modules.
  mainFields: ["module", "main"],
  external: ["libsql"],
  // From its sources, core is shaken file by file: the entry takes its limits and not its engine.
  alias: {
    "@pith/core": resolve("../core/src/index.ts"),
    "@pith/core/internal": resolve("../core/src/internal.ts"),
  },
  define: { PITH_VERSION: JSON.stringify(version) },
  plugins: [sharedTables, koffiForWindows],
  loader: { ".node": "copy" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  chunkNames: "chunk-[hash]",
  write: false,
  metafile: true,
  logLevel: "warning",
};

/** The parsers of Gemini's settings would be two thirds of the hook's file, and only a large result needs them. */
const geminiRefusalsApart = {
  name: "gemini-refusals-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/refusals\.js$/ }, () => ({
      path: "./gemini-refusals.cjs",
      external: true,
    }));
  },
};

function entriesIn(folder, prefix) {
  const files = readdirSync(`src/${folder}`).filter((name) => name.endsWith(".ts"));
  return files.map((name) => ({ in: `src/${folder}/${name}`, out: prefix + basename(name, ".ts") }));
}

/** One character beyond ASCII, which esbuild leaves in a regex, doubles the memory that the whole source takes. */
function toAscii(code) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

/** esbuild splits code only as ES modules, so each piece is converted afterwards. */
async function writeAsCommonJs({ path, text }) {
  const url = 'var __fileUrl = require("node:url").pathToFileURL(__filename).href;';
  const { code } = await transform(text, {
    format: "cjs",
    platform: "node",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__fileUrl", "import.meta.dirname": "__dirname" },
    minifyWhitespace: true,
    minifySyntax: true,
    banner: `"use strict";${text.includes("import.meta.url") ? url : ""}`,
  });
  writeFileSync(path, basename(path) === "engine.cjs" ? toAscii(code) : code);
}

const builds = await Promise.all([
  // Each of these is one file, since it is on the path of a command.
  build({
    ...common,
    plugins: [...common.plugins, geminiRefusalsApart],
    entryPoints: [
      { in: "src/main.ts", out: "main" },
      { in: "../agents/dist/hosts/gemini/refusals.js", out: "gemini-refusals" },
      ...entriesIn("startup/bundles", ""),
    ],
  }),
  build({
    ...common,
    splitting: true,
    entryPoints: [
      { in: "src/dispatch.ts", out: "dispatch" },
      { in: "src/hook-services.ts", out: "hook-services" },
      ...entriesIn("commands", "command-"),
    ],
  }),
]);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const file of builds.flatMap(({ outputFiles }) => outputFiles)) {
  if (file.path.endsWith(".node")) writeFileSync(file.path, file.contents);
  else await writeAsCommonJs(file);
}
// The viewer's scripts come as text, so esbuild does not see what is in them.
const ofViewer = JSON.parse(readFileSync("../viewer/src/generated/metafiles.json", "utf8"));
writeThirdPartyNotices("dist", [...builds.map(({ metafile }) => metafile), ...ofViewer]);

saveBytecode();

const { configJsonSchema } = createRequire(import.meta.url)("../dist/config-schema.cjs");
writeFileSync("dist/config.schema.json", `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
rmSync("dist/config-schema.cjs");
writeFileSync("dist/official-programs.json", JSON.stringify(officialPrograms()));
const officialPacks = readdirSync("../packs").map((folder) => `@pith/pack-${folder}`);
writeFileSync("dist/official-packs.json", JSON.stringify(officialPacks));
