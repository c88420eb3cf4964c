import { defineConfig } from "vitest/config";
import { ROOT, SOURCE_ALIASES } from "../setup/sources.js";

// A guard counts as tested only if a test of its own package notices the change.
export default defineConfig({
  resolve: { alias: SOURCE_ALIASES },
  test: {
    root: ROOT,
    include: JSON.parse(process.env.MUTATION_TESTS),
    testTimeout: 60_000,
  },
});
