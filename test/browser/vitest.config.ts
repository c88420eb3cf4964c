import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only have to catch a hang.
  test: {
    include: ["*.browser.ts"],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 90_000 } },
  },
});
