import * as z from "zod/mini";

/** A type guard for the value itself. Unlike a parsed copy, it keeps keys that the schema does not name. */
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
