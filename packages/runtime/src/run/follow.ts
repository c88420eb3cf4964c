// A separate process that stores what a command's background processes print after the command has ended.
import { Socket } from "node:net";
import { json } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { Recording } from "../condense/recording.js";
import type { Setup, SetupOptions } from "../setup.js";
import type { FollowRequest } from "./late-output.js";

const FIRST_STREAM = 3;
const STORE_EVERY_MS = 1000;

export async function follow(open: (options: SetupOptions) => Setup): Promise<void> {
  const { command, cwd, streamCount } = (await json(process.stdin)) as FollowRequest;
  const setup = open({ cwd });
  // This process may live for days, and must not keep a disk from being unmounted.
  process.chdir("/");
  // What cannot be stored is dropped: nobody is left to show it to.
  const recording = new Recording(setup, { command, background: true }, 0, () => {});
  process.stdout.on("error", () => {}).write(`${recording.store() ? recording.id : ""}\n`);

  const streams = Array.from({ length: streamCount }, (_, index) => {
    const stream = new Socket({ fd: FIRST_STREAM + index, writable: false });
    return stream.on("data", (chunk) => recording.write(chunk));
  });
  const timer = setInterval(() => recording.store(), STORE_EVERY_MS);
  await Promise.allSettled(streams.map((stream) => finished(stream)));
  clearInterval(timer);
  recording.complete({ exitCode: null });
}
