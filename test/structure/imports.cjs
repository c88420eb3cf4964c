// The rules of docs/contributing/architecture.md about who may import what, for dependency-cruiser.

/** The other packages that each package's source may import. */
const MAY_IMPORT = {
  compiler: [],
  core: [],
  pat: ["compiler", "core"],
  store: ["core"],
  compact: ["core", "store"],
  runtime: ["compiler", "core", "store"],
  agents: ["compact", "core", "runtime", "store"],
  viewer: ["compiler", "core"],
  cli: ["agents", "compact", "core", "pat", "runtime", "store", "viewer"],
};

const betweenPackages = Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
  name: `imports-of-${name}`,
  from: { path: `^packages/${name}/src/` },
  to: { path: "^packages/", pathNot: `^packages/(${[name, ...allowed].join("|")})/` },
}));

const rules = [
  ...betweenPackages,
  {
    name: "packages-meet-at-their-entries",
    from: { path: "^packages/([^/]+)/src/" },
    to: { path: "^packages/[^/]+/src/", pathNot: "^packages/$1/" },
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "no-unresolved-imports", from: {}, to: { couldNotResolve: true } },
  {
    name: "core-and-compiler-do-no-io",
    from: { path: "^packages/(core|compiler)/src/" },
    // These two only compute: one decodes bytes, and the other interrupts a regex.
    to: { dependencyTypes: ["core"], pathNot: "^(node:)?(string_decoder|vm)$" },
  },
  {
    name: "viewer-runs-in-a-browser",
    from: { path: "^packages/viewer/src/(page|worker)/" },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "cli-starts-no-process",
    from: { path: "^packages/cli/src/" },
    to: { path: "^(node:)?child_process$" },
  },
  {
    name: "only-startup-loads-scripts",
    from: { path: "^packages/cli/src/", pathNot: "^packages/cli/src/startup/" },
    to: { path: "^(node:)?vm$" },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // So that imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|/dist/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
