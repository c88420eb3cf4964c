import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { decodeOutput } from "@pith/core/internal";
import { commandWords } from "@pith/pat/authoring";
import { openInBrowser, type Pith } from "@pith/runtime/internal";
import {
  chooseRun,
  commandLine,
  countNewlines,
  formatSize,
  listRuns,
  pagePathOf,
  readOutput,
  type StoredRun,
} from "@pith/store";
import { LARGEST_RUN, MOST_LINES, renderViewer, type TextRun } from "@pith/viewer";
import type { Command } from "commander";
import { checkPagePath, writePage } from "../page-file.js";
import { packsIn } from "../pattern/installed.js";
import { notice, print } from "../print.js";
import { openPith } from "../startup/open.js";
import { patternFolders, userPatternsFolder } from "../view/folders.js";

interface Options {
  readonly out?: string;
  readonly playground?: true;
}

function tooLarge(id: string, size: string, limit: string): Error {
  return new Error(
    `${id} has ${size}, and a page holds up to ${limit}; pith recall ${id} reads or searches it`,
  );
}

function toTextRun(stored: StoredRun, { config }: Pith): TextRun {
  const { id, kind, size, command, cwd, exitCode, signal, state, display } = stored;
  if (kind !== "run") throw new Error(`${id} is an archive of a transcript, not a run`);
  if (size > LARGEST_RUN) throw tooLarge(id, formatSize(size), formatSize(LARGEST_RUN));
  const bytes = readOutput(stored);
  const lineCount = countNewlines(bytes);
  if (lineCount > MOST_LINES) throw tooLarge(id, `${lineCount} lines`, `${MOST_LINES}`);
  const end = { exitCode, signal, partial: state !== "complete", runId: id };
  const start = { cwd, limits: display?.limits ?? config.limits, category: display?.category };
  return { command: commandLine(command), ...start, output: decodeOutput(bytes), ...end };
}

async function renderFor(pith: Pith, stored: StoredRun | undefined): Promise<string> {
  const run = stored && toTextRun(stored, pith);
  const loaded = await pith.loadRegistry();
  [...pith.notices, ...loaded.notices].forEach(notice);
  const folders = patternFolders(pith, loaded);
  return renderViewer({
    run,
    given: stored?.display?.text,
    userPatterns: userPatternsFolder(pith),
    tool: run ? commandWords(run.command) : ["mytool"],
    limits: pith.config.limits,
    packs: (["project", "user", "pack"] as const).flatMap((origin) =>
      packsIn(loaded.registry, origin).map((pack) => ({ pack, origin })),
    ),
    folders: run ? folders.map((folder) => ({ ...folder, samples: [] })) : folders,
  });
}

/** A run's page lies beside the run, and is deleted with it. */
function defaultPath({ store }: Pith, stored: StoredRun | undefined): string {
  if (stored) return pagePathOf(stored);
  mkdirSync(store.folders.cache, { recursive: true, mode: 0o700 });
  return join(store.folders.cache, "playground.html");
}

async function view(id: string | undefined, { out, playground }: Options, command: Command): Promise<void> {
  if (id !== undefined && playground) command.error("error: give a run or --playground, not both");
  if (out !== undefined) checkPagePath(out);
  const pith = openPith();
  const hasRun =
    id !== undefined || (!playground && listRuns(pith.store, { kind: "run", limit: 1 }).length > 0);
  const stored = hasRun ? chooseRun(pith.store, id) : undefined;
  // A run is read with the patterns and the settings of the folder that it ran in.
  const html = await renderFor(
    stored && existsSync(stored.cwd) ? openPith({ cwd: stored.cwd }) : pith,
    stored,
  );
  const path = out ?? defaultPath(pith, stored);
  writePage(path, html);
  if (out !== undefined) return;
  print(`${path}\n`);
  if (!(await openInBrowser(pith, path)))
    notice("no browser could be started; open that file in one, or set BROWSER");
}

export function define(command: Command): void {
  command
    .argument("[id]", "a stored run (default: the latest, or the playground if there is none)")
    .option("--out <file>", "write the page there, and do not open it")
    .option("--playground", "open no run: paste output, or choose one of the packs' samples")
    .action(view);
}
