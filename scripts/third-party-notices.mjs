import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice)/i;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Writes the licence of every package that esbuild put into these builds, given their metafiles. */
export function writeThirdPartyNotices(outdir, metafiles) {
  const outputs = metafiles.flatMap(({ outputs }) => Object.values(outputs));
  const bundled = outputs.flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );
  const folders = new Set(bundled.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  const heading = "The files in this folder include code from these packages.";
  writeFileSync(
    join(outdir, "THIRD-PARTY-NOTICES.txt"),
    `${[heading, ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`,
  );
}
