// Builds the two entries of dist/, with the little that the core takes from other packages.
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { writeThirdPartyNotices } from "../../../scripts/third-party-notices.mjs";

for (const name of readdirSync("dist")) if (name.startsWith("chunk-")) rmSync(`dist/${name}`);
const { metafile } = await build({
  entryPoints: ["src/index.ts", "src/internal.ts"],
  splitting: true,
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: true,
  metafile: true,
  logLevel: "warning",
});
writeThirdPartyNotices("dist", [metafile]);
