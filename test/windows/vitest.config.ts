import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["*.windows.ts"],
    globalSetup: "install.ts",
    fileParallelism: false,
    // The limits only have to catch a hang.
    testTimeout: 240_000,
  },
});
