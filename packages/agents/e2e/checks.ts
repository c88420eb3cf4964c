import { expect } from "vitest";
import { saveRecording } from "../test/recordings.js";
import type { Client } from "./clients.js";
import type { Machine } from "./machine.js";
import type { Step } from "./model.js";

export const ERROR = "expected 3 items but found 2";

export const recallId = (display: string) => /pith recall ([a-z0-9]+)/.exec(display)?.[1];

/** Recalls lines of the run that an earlier step's display names. */
export const recallOf = (client: Client, step: number, range: string): Step => ({
  call: (results) => client.shell(`pith recall ${recallId(results[step])} ${range}`),
});

export function expectCondensed(result: string, exitCode: number) {
  expect(recallId(result), result).toBeDefined();
  expect(result).toMatch(new RegExp(`(exit|exited with) code:? ${exitCode}\\b`, "i"));
  // Output that passed may have been what the agent wanted, so its two ends fill the display.
  if (exitCode === 0) expect(result.length).toBeLessThan(26_000);
  else expect(result.split("checking widget").length).toBeLessThan(100);
}

export function record(client: Client, machine: Machine) {
  // Each step's report repeats the whole conversation.
  const calls = machine.hookCalls().filter(({ payload }) => payload.name !== "context");
  if (process.env.PITH_RECORD) saveRecording(client.name, machine.root, calls);
}
