// A message has no field for its time, and a provider would refuse one. So the times of a log are kept beside it.
const times = new WeakMap<object, number>();

/** Notes when a message was written. A log gives that as a date, or in milliseconds. */
export function withTime<Message extends object>(message: Message, timestamp: unknown): Message {
  const milliseconds = typeof timestamp === "string" ? Date.parse(timestamp) : Number(timestamp);
  if (milliseconds > 0) times.set(message, milliseconds / 1000);
  return message;
}

/** In seconds. */
export function timeOf(message: object): number | undefined {
  return times.get(message);
}
