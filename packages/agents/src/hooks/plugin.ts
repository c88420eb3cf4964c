import * as z from "zod/mini";
import { lines, type Replacement } from "./adapter.js";

interface PluginPayload<Event> {
  name: string;
  session: string;
  cwd: string;
  event: Event;
}

/**
 * The schema of what pith's plugins send: the host's event unchanged, its session and its folder. The reply
 * is `{ text }`.
 */
export function pluginPayload<Event extends object>(
  name: string,
  event: z.ZodMiniType<Event, Event>,
): z.ZodMiniType<PluginPayload<Event>, PluginPayload<Event>> {
  return z.object({ name: z.literal(name), session: z.string(), cwd: z.string(), event });
}

/** For a result that has no exit status to add. */
export const PLUGIN_REPLACEMENT: Replacement = { reply: (display) => ({ text: lines(display) }) };
