import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { root: import.meta.dirname, include: ["*.e2e.ts"], testTimeout: 600_000, fileParallelism: false },
});
