// Run by the build, which writes the result to dist/config.schema.json.
import { toJSONSchema } from "zod/mini";
import { settingsSchema } from "../config/schema.js";

export function configJsonSchema(): object {
  return { title: "pith configuration", ...toJSONSchema(settingsSchema, { target: "draft-7" }) };
}
