// Writes src/generated: the page's scripts and styles as text, and the list of what is bundled in them.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { thirdPartyNotices } from "../../../scripts/third-party-notices.mjs";
import { writeGenerated } from "../../../scripts/write-generated.mjs";

const folder = fileURLToPath(new URL("..", import.meta.url));

async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: folder,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2023",
    // The core takes three things from Node: `Buffer`, `string_decoder` and a time limit.
    inject: ["src/worker/buffer.ts"],
    alias: {
      "@pith/core": "../core/src/index.ts",
      "@pith/core/internal": "../core/src/internal.ts",
      "@pith/compiler": "../compiler/src/index.ts",
      "node:string_decoder": "string_decoder",
      "node:vm": "./src/worker/vm.ts",
    },
    legalComments: "none",
    write: false,
    metafile: true,
    logLevel: "warning",
  });
  return { text: outputFiles[0].text, metafile };
}

const entries = ["src/frame/frame.css", "src/page/viewer.css", "src/page/main.ts", "src/worker/main.ts"];
const [frameStyles, styles, script, worker] = await Promise.all(entries.map(bundle));
const metafiles = [script.metafile, worker.metafile];
const constant = (name, text) => `export const ${name}: string = ${JSON.stringify(text)};\n`;

writeGenerated(import.meta.url, "frame.ts", constant("FRAME_STYLES", frameStyles.text));
writeGenerated(
  import.meta.url,
  "page.ts",
  constant("STYLES", styles.text) +
    constant("SCRIPT", script.text) +
    constant("WORKER", worker.text) +
    constant("NOTICES", thirdPartyNotices(metafiles, folder)),
);
writeGenerated(import.meta.url, "metafiles.json", JSON.stringify(metafiles));
