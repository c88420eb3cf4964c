/** Sets a client up, and takes it through a session with the scripted model. */
import type { Client } from "./clients.js";
import { createMachine, type Machine } from "./machine.js";
import { type Step, startModel } from "./model.js";

/** A new machine on which the user has the client, and has run `pith init`. */
export async function setUp(client: Client, ...options: string[]) {
  const machine = createMachine();
  client.configure(machine);
  await machine.pith("init", client.agent, ...(client.initOptions ?? []), ...options);
  return machine;
}

/** Runs one headless session in which the model takes these steps. A string is a shell command. */
export async function play(client: Client, machine: Machine, script: (string | Step)[], args: string[] = []) {
  const steps = script.map((step) => (typeof step === "string" ? { call: () => client.shell(step) } : step));
  if (client.lastCall) steps.push({ call: () => client.lastCall });
  const model = await startModel(steps, (body) => client.summaryPrompt?.test(body) ?? false);
  try {
    const screen = await client.start(machine, model.url, args);
    return { results: model.results, requests: model.requests, screen };
  } finally {
    model.close();
  }
}
