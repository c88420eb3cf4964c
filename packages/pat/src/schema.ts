import * as z from "zod/mini";

/**
 * zod/mini has no error messages built in. They are passed with each call, since `z.config` would affect the
 * whole process.
 */
export function validate<Output>(
  schema: z.ZodMiniType<Output>,
  data: unknown,
): z.util.SafeParseResult<Output> {
  return z.safeParse(schema, data, { error: z.locales.en().localeError });
}
