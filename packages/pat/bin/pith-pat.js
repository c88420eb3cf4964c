#!/usr/bin/env node
// Builds the pack in the current folder. It is what a pack's `build` script runs.
import { buildPack, PatError } from "../dist/index.js";

try {
  buildPack(process.cwd());
} catch (error) {
  if (!(error instanceof PatError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
