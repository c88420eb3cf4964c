// npm run test:mutation [-- GROUP…] [-- --only FILE]: mutates each group of guards that guards/GROUP.json lists.
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";

const LEAST_KILLED = 80;
const GUARDS = join(import.meta.dirname, "guards");

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", multiple: true }, workers: { type: "string" } },
});
const groups =
  positionals.length > 0 ? positionals : readdirSync(GUARDS).map((file) => basename(file, ".json"));

async function mutate(group) {
  const { package: name, files, tests } = JSON.parse(readFileSync(join(GUARDS, `${group}.json`), "utf8"));
  // Every mutant pays for loading each of these, so they are the few and quick ones that aim at the guards.
  process.env.MUTATION_TESTS = JSON.stringify(tests.map((file) => `packages/${name}/test/${file}`));
  const stryker = new Stryker({
    mutate: (values.only ?? files).map((file) => `packages/${name}/src/${file}`),
    plugins: [fileURLToPath(import.meta.resolve("@stryker-mutator/vitest-runner"))],
    testRunner: "vitest",
    vitest: { configFile: "test/mutation/vitest.config.ts" },
    concurrency: Number(values.workers ?? availableParallelism()),
    ignorePatterns: ["packages/packs", "packages/agents/e2e", "dist", ".turbo", "coverage"],
    disableTypeChecks: false,
    reporters: ["html"],
    htmlReporter: { fileName: `reports/mutation/${group}.html` },
    logLevel: "warn",
  });
  return stryker.runMutationTest();
}

process.chdir(join(import.meta.dirname, "../.."));
for (const group of groups) {
  const mutants = (await mutate(group)).filter(({ status }) => status !== "RuntimeError");
  const survivors = mutants.filter(({ status }) => status !== "Killed" && status !== "Timeout");
  for (const { fileName, location, replacement } of survivors) {
    const { line, column } = location.start;
    console.log(
      `  ${basename(fileName)}:${line}:${column} → ${replacement.replace(/\s+/g, " ").slice(0, 100)}`,
    );
  }
  const killed = (100 * (mutants.length - survivors.length)) / mutants.length;
  console.log(`${group}: ${killed.toFixed(1)}% of ${mutants.length} mutants killed`);
  if (!(killed >= LEAST_KILLED)) process.exitCode = 1;
}
