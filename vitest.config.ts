import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,examples}/*/test/**/*.test.{ts,js}", "test/**/*.test.ts"],
    // Many tests start real processes; the limit only has to catch a hang.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
