/** The result given to a call that a log never answered. Providers refuse a history without one. */
export const INTERRUPTED = "The call was interrupted and has no result.";
