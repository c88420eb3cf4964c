import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { SOURCE_ALIASES } from "./test/setup/sources.js";

/** These start the built `pith`, or a program that imports the built packages. */
const OF_THE_EXECUTABLE = ["packages/cli/test/*.test.ts", "examples/*/test/**/*.test.js"];

// Many tests start real processes; the limits only have to catch a hang.
const timeouts = { testTimeout: 120_000, hookTimeout: 300_000 };
// No test mocks a module, so a worker can keep what it has imported.
const shared = { ...timeouts, isolate: false };
const resolve = { alias: SOURCE_ALIASES };

export default defineConfig({
  test: {
    // Much of a test's time goes to waiting for another process.
    maxWorkers: availableParallelism() + 2,
    globalSetup: "test/setup/generate.ts",
    watchTriggerPatterns: [
      { pattern: /\.(pat|peggy)$|\/samples\//, testsToRun: () => "packages/pith/test/packs.test.ts" },
    ],
    coverage: {
      include: ["packages/*/src/**/*.ts"],
      exclude: ["**/generated/**"],
      reporter: ["text-summary", "html"],
    },
    projects: [
      {
        resolve,
        test: {
          ...shared,
          name: "source",
          include: ["packages/*/test/**/*.test.ts"],
          exclude: OF_THE_EXECUTABLE,
        },
      },
      {
        resolve,
        test: {
          ...shared,
          name: "executable",
          include: OF_THE_EXECUTABLE,
          globalSetup: "test/setup/build.ts",
        },
      },
    ],
  },
});
