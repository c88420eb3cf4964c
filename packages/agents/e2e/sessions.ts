// The steps and checks of sessions that read many files.
import { join } from "node:path";
import { expect } from "vitest";
import { sourceFile } from "../test/source-files.js";
import type { Client } from "./clients.js";
import type { Machine } from "./machine.js";
import { play } from "./play.js";

export const ANSWER = "The tax is rounded twice, so I will round it once, at the very end.";
export const THOUGHT = "Perhaps the fault is in the rounding.";

export const pathOf = ({ project }: Machine, file: number) => join(project, `part${file}.js`);

export function writeFiles(machine: Machine, lines: number) {
  for (let file = 0; file < 40; file += 1) machine.write(pathOf(machine, file), sourceFile(file, lines));
}

export const reading = (client: Client, machine: Machine, file: number) => ({
  call: () => client.read(pathOf(machine, file)),
});

export function readingMany(client: Client, machine: Machine, count: number) {
  const [first, ...others] = Array.from({ length: count }, (_, file) => reading(client, machine, file));
  return [{ ...first, remark: ANSWER, thinking: THOUGHT }, ...others];
}

export const resume = (client: Client, machine: Machine, script = []) =>
  play(client, machine, script, client.agent === "claude" ? ["go on", "--continue"] : ["--continue"]);

/** Without the marks for the cache, which hosts move at every request. */
export function messagesOf({ body }) {
  const { messages } = JSON.parse(body, (key, value) => (key === "cache_control" ? undefined : value));
  return messages.map(({ content, ...message }) => ({
    ...message,
    content: typeof content === "string" ? [{ type: "text", text: content }] : content,
  }));
}

export function expectContinues(earlier, later) {
  const messages = messagesOf(earlier);
  expect(messagesOf(later).slice(0, messages.length)).toEqual(messages);
}

export const ofTheAgent = (requests) => requests.filter(({ tools }) => tools.length > 0);
export const isThinned = ({ body }) => body.includes("are archived as");
export const savingsOf = async (machine: Machine, how: string) =>
  JSON.parse(await machine.pith("stats", "--json")).conversations.find((row) => row.how === how);
