// What is embedded in the page.
import type { Limits, Origin, Pack, Run } from "@pith/core";

/**
 * The largest run that the page takes. A browser holds several copies of it, and reads it again after each keystroke.
 */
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

/** The `.pat` files of a pack, a project or the user. Once edited, they replace the compiled pack of the same name. */
export interface PatternFolder {
  readonly name: string;
  readonly origin: Origin;
  /** Where the user keeps these files. Absent for an installed pack, which the user can only override with a copy. */
  readonly path?: string | undefined;
  readonly sources: readonly { readonly file: string; readonly text: string }[];
  readonly samples: readonly (TextRun & { readonly name: string })[];
}

export interface ViewerData {
  /** The run to show. Without one, the page is a playground. */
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
