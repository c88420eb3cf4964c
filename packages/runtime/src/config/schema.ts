import * as z from "zod/mini";
import { DEFAULT_CONFIG } from "./config.js";

const MIB = 2 ** 20;
const { limits, retention } = DEFAULT_CONFIG;

function described<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
  fallback: unknown,
): z.ZodMiniOptional<Schema> {
  z.globalRegistry.add(schema, { description, default: fallback });
  return z.optional(schema);
}

function bytes(least: number, most: number = Number.MAX_SAFE_INTEGER): z.ZodMiniInt {
  const range = most === Number.MAX_SAFE_INTEGER ? `at least ${least}` : `from ${least} to ${most}`;
  const error = `must be a whole number of bytes, ${range}`;
  return z.int(error).check(z.minimum(least, error), z.maximum(most, error));
}

function amount(unit: string, most: number): z.ZodMiniNumber {
  const error = `must be a number of ${unit}, from 0 to ${most}`;
  return z.number(error).check(z.minimum(0, error), z.maximum(most, error));
}

function section<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniOptional<z.ZodMiniObject<Shape, z.core.$strict>> {
  return z.optional(
    z.strictObject(shape, `must be an object with the keys ${Object.keys(shape).join(", ")}`),
  );
}

export const settingsSchema = z.strictObject(
  {
    $schema: z.optional(z.string("must be a string")),
    limits: section({
      smallThreshold: described(
        bytes(0, MIB),
        "Output of a successful command is shown as it is up to this many bytes.",
        limits.smallThreshold,
      ),
      dataBudget: described(
        bytes(1024, 16 * MIB),
        "Sizes the room for problems and for other lines after a failure, in bytes.",
        limits.dataBudget,
      ),
      displayCap: described(
        bytes(1024, 16 * MIB),
        "No condensed display, and no answer of recall, is larger than this many bytes.",
        limits.displayCap,
      ),
    }),
    retention: section({
      days: described(amount("days", 36_500), "Runs are deleted after this many days.", retention.days),
      maxTotalBytes: described(
        bytes(1024),
        "Past this many bytes of runs, the oldest are deleted.",
        retention.maxTotalBytes,
      ),
      maxRunBytes: described(
        bytes(1024),
        "Past this many bytes, a run keeps only its start and its end.",
        retention.maxRunBytes,
      ),
    }),
    packs: section({
      disabled: described(
        z.array(z.string("must be a package name"), "must be a list of package names"),
        "Packs that are not loaded, by package name.",
        [],
      ),
    }),
    exclude: described(
      z.array(z.string("must be the name of a tool or a program"), "must be a list of names"),
      "Tools and programs whose output an agent's hook leaves alone. `*` stands for any characters.",
      [],
    ),
    quietSeconds: described(
      amount("seconds", 86_400),
      "After this much silence, or four times as long in any case, a running command's problems and last lines are shown. 0 is never.",
      DEFAULT_CONFIG.quietSeconds,
    ),
    statistics: described(
      z.boolean("must be true or false"),
      "Whether sizes are recorded for `pith stats`.",
      DEFAULT_CONFIG.statistics,
    ),
    thinEarly: described(
      z.boolean("must be true or false"),
      "Whether an agent's conversation is thinned at good moments, before its window forces that.",
      DEFAULT_CONFIG.thinEarly,
    ),
  },
  "must be an object",
);

export function configJsonSchema(): object {
  return { title: "pith configuration", ...z.toJSONSchema(settingsSchema, { target: "draft-7" }) };
}
