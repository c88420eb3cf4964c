// Builds the workspace, but only for a run that includes tests of the executable.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./sources.js";

function build() {
  execFileSync(process.execPath, [join(ROOT, "scripts/workspace.mjs"), "build"], { stdio: "inherit" });
}

export function setup(project) {
  build();
  project.onTestsRerun((specifications) => {
    if (specifications.some((specification) => specification.project === project)) build();
  });
}
