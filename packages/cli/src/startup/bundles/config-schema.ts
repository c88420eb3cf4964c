// Run by the build, which writes the result to dist/config.schema.json.
export { configJsonSchema } from "@pith/runtime/internal";
