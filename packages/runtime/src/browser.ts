import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import type { Setup } from "./setup.js";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
/**
 * The program that opens a file may run as long as the browser does. If it has not failed by this time,
 * assume it worked.
 */
const FAILURE_WAIT_MS = 1000;

/** Opens a file with `$BROWSER`, or else as the desktop would. Resolves to false if that failed. */
export function openInBrowser({ env }: Setup, path: string): Promise<boolean> {
  const program = env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
  const opener = spawn(program, [pathToFileURL(path).href], { env, detached: true, stdio: "ignore" });
  opener.unref();
  // Windows Explorer exits with 1 even when it has opened the file.
  const exitsWithOne = program === OPENERS.win32;
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, FAILURE_WAIT_MS, true);
    const settle = (isOpen: boolean): void => {
      clearTimeout(timer);
      resolve(isOpen);
    };
    opener.on("error", () => settle(false)).on("exit", (status) => settle(status === 0 || exitsWithOne));
  });
}
