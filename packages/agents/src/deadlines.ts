/** A hook that has no answer by now gives up, and the original output stands. */
export const HOOK_DEADLINE_MS = 8000;
/** The timeout that the host is given. It is later than pith's own deadline, so a slow hook ends quietly by itself. */
export const HOST_TIMEOUT_MS = 10_000;
