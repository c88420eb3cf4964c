// What is embedded in the page.
import type { Limits, Origin, Pack, Run } from "@pith/core";

/** A browser holds the run several times over, and reads it again after each keystroke. */
export const LARGEST_RUN = 16 * 2 ** 20;
/** Past this, the list of lines would be taller than a browser allows. */
export const MOST_LINES = 500_000;

export interface TextRun extends Run {
  readonly command: string;
  readonly output: string;
}

export interface PackInUse {
  readonly pack: Pack;
  readonly origin: Origin;
}

/** The files of a pack, a project or the user. Once edited, they replace the pack in use that has their name. */
export interface PatternFolder {
  readonly name: string;
  readonly origin: Origin;
  /** Where the user keeps these files. Absent for an installed pack, whose files the user overrides with copies. */
  readonly path?: string | undefined;
  readonly sources: readonly { readonly file: string; readonly text: string }[];
  readonly samples: readonly (TextRun & { readonly name: string })[];
}

export interface ViewerData {
  /** Without one, the page is a playground. */
  readonly run?: TextRun | undefined;
  /** The display that the agent was given. Absent where it was not stored with the run. */
  readonly given?: string | undefined;
  /** The folder of the user's own patterns. */
  readonly userPatterns: string;
  /** The words of a new pattern's `command`. */
  readonly tool: readonly string[];
  readonly limits: Limits;
  readonly packs: readonly PackInUse[];
  readonly folders: readonly PatternFolder[];
}
