import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    include: ["*.release.ts"],
    // Each of these installs and builds a whole workspace; the limits only have to catch a hang.
    testTimeout: 15 * MINUTE,
    hookTimeout: 20 * MINUTE,
  },
});
