// Every number that ranks a line or sizes its room. A line's score is the sum of the weights that apply to it.

export const WEIGHTS = {
  /** A word of trouble. Alone, it makes a line worth the small budget. */
  trouble: 4,
  /** On top of that, a verdict such as FAILED. */
  failed: 3,
  /** Words such as "expected" are as common in routine lines as in reports. */
  doubt: 1.5,
  /** The tool's own way to say that a line matters, in any language. Alone, it counts as a word of trouble. */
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
  /** The most for a line that is like no other. It gets less where many are like no other. */
  rare: 5,
  /** For each doubling of the lines that are laid out as this one is. */
  common: -0.7,
  /** It differs from a run of like lines in one word or one value. */
  odd: 5,
  /** For each doubling of how often its shape has come before: the twentieth tells little that the first did not. */
  repeated: -1,
  /** The very same words again. It counts twice past ten times, and so on. */
  identical: -3.5,
  /** Beside the strongest sign of trouble. It fades with each line between. */
  near: 5,
  /** A report goes on below its heading further than its cause stands above it. */
  fadingBelow: 0.88,
  fadingAbove: 0.75,
  /** A line right beside another scores at least as much, less this for each step, so that none is shown out of context. */
  stepBelow: -2,
  stepAbove: -2.5,
  /** A line that is one of many like it counts as this many steps. */
  routineSteps: 2,
  /** At the start of the run, where no line says what went wrong. */
  start: 6,
  /** At the end of the run, or of a step that failed. */
  end: 7,
  fadingFromEnd: 0.95,
  /** The last line against the first: a run sets up before it does what can fail. */
  late: 3,
  /** A step that did not fail, in a run where another did. */
  otherStep: -18,
  /** A test printed it, and most tests passed. */
  printed: -2,
  /** A pack's report had no room for it. */
  detail: -2,
  /** Either end of text that was asked for. It falls to nothing in the middle, and outweighs all but an odd row. */
  textEnd: 4,
  /** A record of a document, against a line of one of its long strings. It has to pay for the gap that follows it. */
  record: 12,
} as const;

/** A gap takes a marker and breaks the reader's thread. It costs as much as a line that scores three too little. */
export const GAP_COST = 200;
/** For each character past those that a line is scored by: a long one takes the room of several. */
export const LENGTH_COST = 0.4;
/** For each character of a routine line: one is shown only if it is shorter than a marker. */
export const ROUTINE_COST = 4;

/** The lowest score worth showing, and the share of the data budget that lines so weak may fill. */
export interface Tier {
  readonly score: number;
  readonly share: number;
  /** It applies only if all its lines fit: a whole short output spares the agent a recall. */
  readonly isWhole?: true;
}

/** Of the data budget, the most that the lines of a failure may take. Twenty reports are a little more than a listing. */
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
/** With this many like it, a line is repetition. */
export const REPETITIVE = 8;
/** Output is repetitive when this share of its lines is. */
export const REPETITIVE_SHARE = 0.8;
/** The start of a text says more than its end. */
export const HEAD_SHARE = 0.6;
