import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice)/i;
const SEPARATOR = `\n\n${"-".repeat(80)}\n\n`;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The licence of every package that esbuild put into these builds, given their metafiles and the folder it ran in. */
export function thirdPartyNotices(metafiles, cwd = ".") {
  const outputs = metafiles.flatMap(({ outputs }) => Object.values(outputs));
  const bundled = outputs.flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );
  const folders = new Set(bundled.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(resolve(cwd, folder))));
  return [...notices].sort().join(SEPARATOR);
}

export function writeThirdPartyNotices(outdir, metafiles) {
  const heading = "The files in this folder include code from these packages.";
  writeFileSync(
    join(outdir, "THIRD-PARTY-NOTICES.txt"),
    `${heading}${SEPARATOR}${thirdPartyNotices(metafiles)}\n`,
  );
}
