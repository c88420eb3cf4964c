import { once } from "node:events";
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { runServer } from "verdaccio";
import { readJson, run, USER_ENV } from "./workspace.js";

/** Verdaccio on loopback, with no uplink. `env` has an empty home, so it holds no credentials for any other registry. */
export async function startRegistry(folder: string) {
  const server = await runServer({
    configPath: join(folder, "verdaccio.yaml"),
    storage: join(folder, "storage"),
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$all" } },
    max_body_size: "100mb",
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `//127.0.0.1:${server.address().port}/`;
  const home = join(folder, "home");
  mkdirSync(home, { recursive: true });
  const settings = [`${address}:_authToken=anyone`, "audit=false", "fund=false", "update-notifier=false"];
  writeFileSync(join(home, ".npmrc"), `${settings.join("\n")}\n`);
  const env = { PATH: USER_ENV.PATH, HOME: home, npm_config_registry: `http:${address}` };

  /** Publishes an installed package and what it needs. pnpm puts those side by side in `nodeModules`. */
  async function mirror(name: string, nodeModules: string) {
    const installed = realpathSync(join(nodeModules, name));
    const { dependencies, optionalDependencies, publishConfig } = readJson(installed, "package.json");
    if (publishConfig?.registry) throw new Error(`${name} would be published to ${publishConfig.registry}`);
    const tarball = join(folder, "mirrored.tgz");
    await run("tar", ["-czf", tarball, "--exclude=node_modules", basename(installed)], dirname(installed));
    await run("npm", ["publish", tarball], folder, env);

    const siblings = installed.slice(0, -name.length);
    const needed = Object.keys({ ...dependencies, ...optionalDependencies });
    for (const other of needed.filter((other) => existsSync(join(siblings, other))))
      await mirror(other, siblings);
  }

  function close() {
    server.closeAllConnections();
    server.close();
  }

  return { env, mirror, close };
}
