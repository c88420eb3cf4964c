// Every number that ranks a line or sizes its room. A line's score is the sum of the weights that apply to it.

export const WEIGHTS = {
  /** A word of trouble, such as "error". On its own it reaches the tier for a failure that is already explained. */
  trouble: 4,
  /** On top of that, a verdict such as FAILED. */
  failed: 3,
  /** Words such as "expected" are as common in routine lines as in reports. */
  doubt: 1.5,
  /** Red text, which marks trouble in any language. A red line scores at least `trouble`. */
  red: 2,
  /** The generic reader took the line for the start of an error. */
  error: 3,
  /** That error has a name or a place, so it is what the agent would act on. */
  specific: 3,
  /** The rest of an error: its values, its source and the user's frames. */
  errorDetail: 4,
  /** A warning seldom made a run fail, and its lines are full of words that look like trouble. */
  warning: -2,
  /** The same, where warnings are what the command was run for. */
  wantedWarning: 5,
  /** Totals say how much went wrong, in one line. */
  totals: 4,
  /** The largest bonus for a line unlike any other. It shrinks when many lines are unique. */
  rare: 5,
  /** For each doubling of the lines that are laid out as this one is. */
  common: -0.7,
  /** It differs from a run of like lines in one word or one value. */
  odd: 5,
  /** For each doubling of how often its shape has come before: the twentieth tells little that the first did not. */
  repeated: -1,
  /** The exact same text as an earlier line. It applies twice after ten copies, three times after 100, and so on. */
  identical: -3.5,
  /** Beside the strongest sign of trouble. It fades with each line between. */
  near: 5,
  /** How much of `near` is left after each line. It reaches further down, since details usually follow an error. */
  fadingBelow: 0.88,
  fadingAbove: 0.75,
  /** A line scores at least its neighbour's score plus this, so that strong lines are shown with their context. */
  stepBelow: -2,
  stepAbove: -2.5,
  /** A line that is one of many like it counts as this many steps. */
  routineSteps: 2,
  /** At the start of the run, where no line says what went wrong. */
  start: 6,
  /** At the end of the run, or of a step that failed. */
  end: 7,
  fadingFromEnd: 0.95,
  /** The last line's bonus over the first. A run does its setup first, so later lines are likelier to matter. */
  late: 3,
  /** A step that did not fail, in a run where another did. */
  otherStep: -18,
  /** A test printed it, and most tests passed. */
  printed: -2,
  /** A pack's report had no room for it. */
  detail: -2,
  /** In text that was asked for, the bonus at either end. It falls to zero in the middle. */
  textEnd: 4,
  /** A record's bonus over the lines of its long strings. It is large enough to pay for the gap after the record. */
  record: 12,
} as const;

/** The cost of a gap, which needs a marker and interrupts the reader. It equals a typical line scoring 3 too low. */
export const GAP_COST = 200;
/** The cost of each character past a line's first 100, since a long line takes the room of several. */
export const LENGTH_COST = 0.4;
/** The cost of each character of a routine line, set so that one is shown only if it is shorter than a marker. */
export const ROUTINE_COST = 4;

/** The lowest score worth showing, and the share of the data budget that lines so weak may fill. */
export interface Tier {
  readonly score: number;
  readonly share: number;
  /** It applies only if all its lines fit: a whole short output spares the agent a recall. */
  readonly isWhole?: true;
}

/** The most that a failure's lines may take, as a share of the data budget. Twenty full reports need a bit over 1. */
export const WHOLE_SHARE = 1.25;

/** After a failure, the tier that shows the most is used. */
export const TIERS: Readonly<Record<"explained" | "unexplained", readonly Tier[]>> = {
  explained: [
    { score: -4, share: 0.3, isWhole: true },
    { score: 4, share: 0.2 },
    { score: 10, share: 0.5 },
  ],
  unexplained: [
    { score: -10, share: 0.75, isWhole: true },
    { score: -4, share: WHOLE_SHARE, isWhole: true },
    { score: 1.5, share: 0.6 },
    { score: 8, share: WHOLE_SHARE },
  ],
};

/** In text that was asked for, a line that scores this much is shown wherever it stands. */
export const STRONG_SCORE = 9;
/** A line counts as repetition when at least this many lines are alike. */
export const REPETITIVE = 8;
/** Output is repetitive when this share of its lines is. */
export const REPETITIVE_SHARE = 0.8;
/** The start's share of the room when a text's middle is cut. The start usually says more than the end. */
export const HEAD_SHARE = 0.6;
