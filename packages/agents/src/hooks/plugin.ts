import * as z from "zod/mini";

interface PluginPayload<Event> {
  name: string;
  session: string;
  cwd: string;
  event: Event;
}

/** What pith's own plugins send: the host's event as it came, and where it happened. They get `{ text }`. */
export function pluginPayload<Event extends object>(
  name: string,
  event: z.ZodMiniType<Event, Event>,
): z.ZodMiniType<PluginPayload<Event>, PluginPayload<Event>> {
  return z.object({ name: z.literal(name), session: z.string(), cwd: z.string(), event });
}

export const TextBlock = z.object({ type: z.literal("text"), text: z.string() });
