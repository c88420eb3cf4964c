import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { sandbox } from "./sandbox.js";
import { SHIP_PATTERN } from "./ship.js";

function tarballOf(manifest: object) {
  const { write, project } = sandbox();
  write("package/package.json", JSON.stringify(manifest));
  write("package/patterns/ship.pat", SHIP_PATTERN);
  return execFileSync("tar", ["-cz", "package"], { cwd: project });
}

/** An npm registry on loopback, in which each of `names` is a pack. It notes the names that it is asked for. */
export async function packRegistry(names: string[]) {
  const manifests = names.map((name) => ({
    name,
    version: "1.0.0",
    keywords: ["pith-pack"],
    maintainers: [],
    pith: { pack: "dist/pack.json" },
  }));
  const tarballs = manifests.map(tarballOf);
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, url).pathname.slice(1));
    const answer = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (path === "-/v1/search")
      return answer(200, { objects: manifests.map((found) => ({ package: found })) });
    if (path.endsWith(".tgz")) return response.end(tarballs[Number.parseInt(path, 10)]);
    asked.push(path);
    const index = names.indexOf(path);
    if (index < 0) return answer(404, {});
    const release = { ...manifests[index], dist: { tarball: `${url}${index}.tgz` } };
    return answer(200, { name: path, "dist-tags": { latest: "1.0.0" }, versions: { "1.0.0": release } });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  return { url, asked };
}
