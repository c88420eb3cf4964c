import { readFileSync } from "node:fs";

/** Below this, a name costs as much as the value. */
const WORTH_SHARING = 40;

/** Source for a JSON value in which equal parts are written once. */
function sharedSource(root) {
  const names = new Map();
  function write(value) {
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    const fields = () => Object.entries(value).map(([key, part]) => `${JSON.stringify(key)}:${write(part)}`);
    const source = Array.isArray(value) ? `[${value.map(write)}]` : `{${fields()}}`;
    if (JSON.stringify(value).length < WORTH_SHARING) return source;
    if (!names.has(source)) names.set(source, `part${names.size}`);
    return names.get(source);
  }
  const result = write(root);
  const parts = [...names].map(([source, name]) => `const ${name} = ${source};`);
  return `export default /* @__PURE__ */ (() => {${parts.join("\n")} return ${result};})();`;
}

/** An esbuild plugin. The built-in patterns repeat their fragments, and are a quarter of the size once shared. */
export const sharedTables = {
  name: "shared-tables",
  setup(bundler) {
    bundler.onLoad({ filter: /generated[\\/]built-in\.json$/ }, ({ path }) => ({
      contents: sharedSource(JSON.parse(readFileSync(path, "utf8"))),
    }));
  },
};
