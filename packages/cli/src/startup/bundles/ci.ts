// `pith --ci CMD`.
export { runAndExit } from "../../ci/run.js";
