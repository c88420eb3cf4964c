// What the plugins bundle. They run inside a host, some without Node, so these files import nothing.
export { hasReference, NEW_TURN_TEXT } from "./session/marks.js";
export { printsOutput, toolKindOf } from "./session/tools.js";
export { couldShrinkOnArrival } from "./shrink/arrive/sizes.js";
