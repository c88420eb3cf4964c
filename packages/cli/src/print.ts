// Output goes straight to the descriptors: `process.stdout` is slow to set up, and loses what is
// still queued when the process exits.
import { writeSync } from "node:fs";

const STDOUT = 1;
const STDERR = 2;
const RETRY_MS = 2;

let stdoutError: NodeJS.ErrnoException | undefined;

function writeFully(fd: number, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      // Whoever shares the descriptor may have made it non-blocking.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Writes to stdout. Returns false once it takes no more, so that a long writer can stop. */
export function print(data: string | Uint8Array): boolean {
  if (stdoutError) return false;
  try {
    writeFully(STDOUT, data);
    return true;
  } catch (error) {
    stdoutError = error as NodeJS.ErrnoException;
    if (outputWasLost()) notice(`cannot write the output: ${stdoutError.message}`);
    return false;
  }
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

/** Whether a write failed. A closed pipe does not count, since its reader wanted no more. */
export function outputWasLost(): boolean {
  return stdoutError !== undefined && stdoutError.code !== "EPIPE" && stdoutError.code !== "ECONNRESET";
}

export function printError(text: string): void {
  try {
    writeFully(STDERR, text);
  } catch {
    // stderr itself has failed, so the error cannot be reported.
  }
}

/** One line on stderr. */
export function notice(message: string): void {
  printError(`pith: ${message.replaceAll("\n", " ")}\n`);
}
