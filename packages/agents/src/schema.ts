import * as z from "zod/mini";

/** Narrows the value itself, so that keys which the schema does not name stay in it. */
export function matches<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
): value is z.input<Schema> {
  return z.validate(schema, value);
}

/** `undefined` when the text is not JSON, or has another shape. */
export function parseJsonAs<Output>(schema: z.ZodMiniType<Output>, text: string): Output | undefined {
  try {
    return z.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
