export { createPrepareStep, type PrepareStep, type PrepareStepOptions } from "./prepare-step.js";
export { recallTool } from "./recall-tool.js";
