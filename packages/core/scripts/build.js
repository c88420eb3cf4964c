// Builds dist/index.js: one file, with the little that the core takes from other packages.
import { build } from "esbuild";
import { writeThirdPartyNotices } from "../../../scripts/third-party-notices.mjs";

const { metafile } = await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: true,
  metafile: true,
  logLevel: "warning",
});
writeThirdPartyNotices("dist", [metafile]);
