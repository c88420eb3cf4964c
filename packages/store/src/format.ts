// A run is one file:
//
//   pith-run VERSION START OUTPUT\n   the byte lengths of the next two parts, in fixed width
//   START                             a line of JSON
//   OUTPUT                            the bytes as they were printed
//   END                               a line of JSON
//
// OUTPUT's length and END are written last, so a run that was cut short is still readable.
import type { Command, RunStart, Snapshot } from "@pith/core";

export const FORMAT_VERSION = 1;

const LENGTH_WIDTH = 15;
const PREAMBLE = /^pith-run (\d+) (?:(\d+) (\d+|-+)\n)?/;

export type EntryKind = "run" | "archive";

export interface StartRecord {
  /** With its credentials masked. For an archive, a description of what it holds. */
  readonly command: Command;
  readonly cwd: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** The process that writes the file. */
  readonly pid: number;
  /** The agent's session, when a hook stored the run. */
  readonly session?: string | undefined;
  /** It holds what the command's background processes printed after the command had ended. */
  readonly background?: boolean | undefined;
  /** An archive that goes after 30 days unused. */
  readonly expires?: boolean | undefined;
  /** The archive whose text this file holds some of. It is forgotten with that archive. */
  readonly partOf?: string | undefined;
}

/** What was dropped from a run that outgrew its cap. */
export interface Gap {
  /** Where it falls in the stored output. */
  readonly offset: number;
  readonly bytes: number;
  /** The number of the first line after it. */
  readonly nextLine: number;
}

/** A display, with the settings that it was made under. */
interface GivenDisplay extends Pick<RunStart, "limits" | "category"> {
  readonly text: string;
}

export interface EndRecord {
  readonly exitCode: number | null;
  readonly signal?: string | undefined;
  /** Part of the output was lost before pith saw it. */
  readonly partial?: boolean | undefined;
  /** The first line of the display. */
  readonly headline?: string | undefined;
  /** The display as it was shown, so that the viewer can tell whether pith would still produce the same one. */
  readonly display?: GivenDisplay | undefined;
  readonly snapshot?: Snapshot | undefined;
  readonly gap?: Gap | undefined;
  /** The command is still running, so the output after the gap and this record will be rewritten. */
  readonly provisional?: boolean | undefined;
}

export interface Preamble {
  readonly version: number;
  readonly length: number;
  readonly startLength: number;
  /** Absent until the run is over. */
  readonly outputLength: number | undefined;
}

export function formatPreamble(startLength: number, outputLength?: number): string {
  const field = (length?: number): string =>
    length === undefined ? "-".repeat(LENGTH_WIDTH) : String(length).padStart(LENGTH_WIDTH, "0");
  return `pith-run ${FORMAT_VERSION} ${field(startLength)} ${field(outputLength)}\n`;
}

export function parsePreamble(text: string): Preamble | undefined {
  const match = PREAMBLE.exec(text);
  if (!match) return undefined;
  const [whole, version, start, output] = match;
  return {
    version: Number(version),
    length: whole.length,
    startLength: Number(start),
    outputLength: output?.startsWith("-") ? undefined : Number(output),
  };
}
