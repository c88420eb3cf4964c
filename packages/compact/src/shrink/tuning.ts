/** How much each signal adds to the logarithm of a candidate's expected misses. */
export type Weights = Readonly<Record<string, number>> & { readonly base: number };

/**
 * The constants of thinning, with sizes in o200k tokens. bench/tune.mjs fits them, and checks the fit on one
 * held-out project at a time.
 */
export const TUNING = {
  /** A candidate stays if it is expected to prevent this many misses for each of its tokens. */
  leastWorth: 70e-6,
  /** The room for open failures and whole files, beside those candidates. */
  leastKeptTokens: 4000,
  /** The most of the room that goes to small files, and to those being worked on, before any ranking. */
  wholeFilesShare: 0.15,
  /** How much thinning must free, at each moment. */
  freedWhenCold: 1000,
  freedAtRequest: 6000,
  freedInTurn: 45_000,
  /** A rewrite of the prompt cache must pay for itself within this many requests. */
  paybackRequests: 25,
  /** Predict a miss in which an edit quotes a line that was left out. */
  lineWeights: {
    base: -4.0,
    editOdds: 0.43,
    namesInTask: 0.84,
    isChangedFile: -1.2,
    isFromEarlierRequest: -1.0,
  } as Weights,
  /** Predict a miss in which a call uses a name that was left out. */
  nameWeights: { base: -4.2, names: 0.85, namesInLatestWork: 0.33, age: -0.3 } as Weights,
};

export type Tuning = Readonly<typeof TUNING>;
