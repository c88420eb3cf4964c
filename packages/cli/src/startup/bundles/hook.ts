// All that a hook needs to leave a result alone.
export { hook } from "../../hook.js";
