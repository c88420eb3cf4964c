import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { sandbox } from "./sandbox.js";

const published = (name, description, keywords = ["pith-pack"]) => ({
  package: { name, version: "1.2.0", description, keywords, maintainers: [] },
});

const PACKAGES = [
  published("pith-pack-zig", "pith patterns for Zig."),
  published("@acme/pack-build", "Reads\n\u001b[31mour\u0007 builds.", ["pith-pack", "zig"]),
  published("pith-pack-tcltest", "pith patterns for tcltest."),
  published("zig-loader", "No pack.", ["zig"]),
];

/** A user whose .npmrc names a registry on loopback, which gives every search the same answer. */
async function withRegistry(status = 200) {
  const queries: (string | null)[] = [];
  const server = createServer((request, response) => {
    queries.push(new URL(request.url, "http://localhost").searchParams.get("text"));
    response.writeHead(status, { "content-type": "application/json" });
    response.end(JSON.stringify({ objects: PACKAGES }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const box = sandbox();
  box.write(
    `${box.home}/.npmrc`,
    `registry=http://127.0.0.1:${server.address().port}/\nupdate-notifier=false\n`,
  );
  return { box, queries };
}

test("pack search asks the user's registry by keyword, and lists only the packs that match", async () => {
  const { box, queries } = await withRegistry();
  const { status, stdout } = await box.pith(["pack", "search", "Zig"]);
  expect(status).toBe(0);
  expect(stdout.split("\n")).toEqual([
    "Pack              Description",
    "pith-pack-zig     pith patterns for Zig.",
    "@acme/pack-build  Reads our builds.",
    "pith pack add NAME installs one.",
    "",
  ]);
  expect(queries).toEqual(["keywords:pith-pack zig"]);
});

test("a word is never an option of npm's, and no match is no error", async () => {
  const { box, queries } = await withRegistry();
  expect(await box.pith(["pack", "search", "--", "--version"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No pack"),
  });
  expect(queries[0]).toBe("keywords:pith-pack --version");
  expect(await box.pith(["pack", "search", " "])).toMatchObject({ status: 2 });
});

test("a registry that refuses is an error, not an empty list", async () => {
  const { box } = await withRegistry(403);
  expect(await box.pith(["pack", "search", "zig"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("403"),
  });
});
