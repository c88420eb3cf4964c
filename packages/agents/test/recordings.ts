/**
 * Payloads that the real clients sent, with the files they name. `PITH_RECORD=1 npm run test:agents` records
 * them anew. The scratch folder is stored as `{root}`, and a run of the test command's lines as one token.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";

const fileOf = (client: string) => new URL(`recordings/${client}.generated.json`, import.meta.url);
const lineOf = (number: number, total: string) =>
  `INFO checking widget ${number} of ${total} in the catalogue\\n`;
const LINES = /(?:INFO checking widget \d+ of \d+ in the catalogue\\n){2,}/g;

function unfold(json: string) {
  return json.replace(/\{lines (\d+)-(\d+) of (\d+)\}/g, (_, from, to, total) =>
    Array.from({ length: to - from + 1 }, (_, index) => lineOf(Number(from) + index, total)).join(""),
  );
}

function fold(json: string) {
  return json.replace(LINES, (run) => {
    const [first, last] = [0, -2].map((index) => run.split("\\n").at(index).match(/\d+/g));
    const token = `{lines ${first[0]}-${last[0]} of ${first[1]}}`;
    return unfold(token) === run ? token : run;
  });
}

export function saveRecording(client: string, root: string, calls: object[]) {
  const json = JSON.stringify(calls, null, 2)
    .replaceAll(root, "{root}")
    .replaceAll(basename(root), "scratch");
  const checkout = fileURLToPath(new URL("../../..", import.meta.url));
  if (json.includes(checkout))
    throw new Error(`${client} sent a path of this machine, which must not be recorded`);
  mkdirSync(new URL(".", fileOf(client)), { recursive: true });
  writeFileSync(fileOf(client), `${fold(json)}\n`);
}

/** The client's call for this command, moved to `root`, with its files in place. */
export function replay(client: string, command: string, root: string) {
  const calls = JSON.parse(unfold(readFileSync(fileOf(client), "utf8")).replaceAll("{root}", root));
  const { payload, files } = calls.find((call) => JSON.stringify(call.payload).includes(`"${command}"`));
  for (const [path, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return { payload, paths: Object.keys(files) };
}
