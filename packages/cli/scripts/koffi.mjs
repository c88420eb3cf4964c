import { createRequire } from "node:module";

const WINDOWS_BINARY = /-win32-(?:x64|arm64)$/;

/** An esbuild plugin. pith calls koffi only on Windows, so the build takes those binaries, whichever system it runs on. */
export const koffiForWindows = {
  name: "koffi-for-windows",
  setup(bundler) {
    bundler.onResolve({ filter: /^@koromix\/koffi-/ }, ({ path }) =>
      WINDOWS_BINARY.test(path) ? { path: createRequire(import.meta.url).resolve(path) } : { external: true },
    );
  },
};
