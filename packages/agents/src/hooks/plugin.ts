import * as v from "valibot";

interface PluginPayload<Event> {
  name: string;
  session: string;
  cwd: string;
  event: Event;
}

/** What pith's own plugins send: the host's event as it came, and where it happened. They get `{ text }`. */
export function pluginPayload<Event extends object>(
  name: string,
  event: v.GenericSchema<Event, unknown>,
): v.GenericSchema<PluginPayload<Event>, unknown> {
  return v.object({ name: v.literal(name), session: v.string(), cwd: v.string(), event });
}

export const TextBlock = v.object({ type: v.literal("text"), text: v.string() });
