// Builds dist/: the extension in one file, with the licences of all that it holds.
import { copyFileSync } from "node:fs";
import { build } from "esbuild";
import { writeThirdPartyNotices } from "../../../scripts/third-party-notices.mjs";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
  logLevel: "warning",
});
writeThirdPartyNotices("dist", [metafile]);
copyFileSync("../../LICENSE", "dist/LICENSE");
