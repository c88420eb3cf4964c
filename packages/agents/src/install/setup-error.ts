/** Something that pith will not do to a user's settings. The message says why. */
export class SetupError extends Error {}
