// Keeps each package's src/generated current, before the tests and before each rerun.
import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT, SOURCE_ALIASES } from "./sources.js";

async function generate() {
  // The core's script runs the compiler, so that comes first.
  for (const name of ["compiler", "core", "pat", "agents", "viewer"]) {
    await runnerImport(join(ROOT, "packages", name, "scripts/generate.js"), {
      resolve: { alias: SOURCE_ALIASES },
    });
  }
}

export async function setup(project) {
  await generate();
  project.onTestsRerun(generate);
}
