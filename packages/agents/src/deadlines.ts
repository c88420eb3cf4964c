/** A hook that has no answer by now gives up, and the original output stands. */
export const HOOK_DEADLINE_MS = 8000;
/** When the host ends a hook. It is later, so that a slow hook ends quietly by itself. */
export const HOST_TIMEOUT_MS = 10_000;
