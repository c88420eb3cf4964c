// Runs a command for `pith --ci`: the reader gets all the output as it comes, and then the display. Since
// nothing is left out, no run is kept and no saving is counted.
import type { Command, StreamedClassification } from "@pith/core";
import type { Engine } from "../condense/engine.js";
import { Recording } from "../condense/recording.js";
import { messageOf } from "../errors.js";
import type { Installation } from "../installation.js";
import { loadSetup } from "../setup.js";
import { captureCommand } from "./capture.js";
import type { Ending } from "./ending.js";
import { inheritedOptions } from "./foreground.js";
import { SignalForwarder } from "./signals.js";

/** The engine may need to read the output again. Past this size, it is held in the store until the command ends. */
const HELD_IN_MEMORY = 2 ** 24;

export interface Streamed {
  readonly ending: Ending;
  /** Absent when the command never started, or pith failed to read its output. */
  readonly classification: StreamedClassification | undefined;
  readonly notices: readonly string[];
}

export async function runStreaming(
  installation: Installation,
  command: Command,
  onChunk: (chunk: Uint8Array) => void,
): Promise<Streamed> {
  const inherited = inheritedOptions();
  const setup = loadSetup(installation);
  const recording = new Recording(setup, { command }, HELD_IN_MEMORY, () => {});
  let failure: string | undefined;
  const guard = <T>(work: () => T): T | undefined => {
    try {
      return failure === undefined ? work() : undefined;
    } catch (error) {
      failure = `there is no display, as pith failed to read the output: ${messageOf(error)}`;
      return undefined;
    }
  };
  const start = { command, cwd: setup.cwd, limits: setup.config.limits };
  const engine = guard((): Engine => installation.startEngine(setup, start, () => recording.replay()));

  let wasSignalled = false;
  const supervisor = new SignalForwarder(installation, inherited.ignoresHangUp, () => {
    wasSignalled = true;
  });
  const read = (chunk: Uint8Array): void => {
    onChunk(chunk);
    recording.write(chunk);
    guard(() => engine?.condenser.write(chunk));
  };
  const options = { ...inherited, supervisor, shouldStop: () => wasSignalled };
  const { background, ...ending } = await captureCommand(setup, command, read, options);
  const { exitCode, signal, startError } = ending;
  const classification = startError ? undefined : guard(() => engine?.condenser.finish({ exitCode, signal }));
  recording.discard();

  const ofPatterns = [...(engine?.notices ?? []), ...(classification?.notices ?? [])];
  const notices = [startError, failure, background, ...setup.notices, ...ofPatterns];
  return { ending, classification, notices: notices.filter((notice) => notice !== undefined) };
}
