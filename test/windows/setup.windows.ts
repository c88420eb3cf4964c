import { expect, test } from "vitest";
import { windows } from "./wine.js";

const agentChecks = async (box) =>
  JSON.parse((await box.pith(["doctor", "--json"])).stdout).filter(({ name }) => name.includes("("));

test("Codex's hook runs in cmd, and a line in POSIX quotes is found and mended", async () => {
  const box = windows();
  await box.pith(["init", "codex"]);
  expect(await agentChecks(box)).toMatchObject([{ name: "Codex (user)", status: "ok" }]);

  const path = `${box.home}\\.codex\\hooks.json`;
  const written = box.read(path);
  const settings = JSON.parse(written);
  settings.hooks.PostToolUse[0].hooks[0].command = String.raw`'C:\Program Files\nodejs\node.exe' 'C:\pith.cjs' hook codex`;
  box.write(path, JSON.stringify(settings));
  expect(await agentChecks(box)).toMatchObject([{ status: "error" }]);
  await box.pith(["init", "codex"]);
  expect(JSON.parse(box.read(path))).toEqual(JSON.parse(written));
});

test("a project's hook and a plugin work, and doctor does not pass a hook whose shell is missing", async () => {
  const box = windows();
  box.write(".git\\HEAD", "");
  for (const line of ["codex --project", "gemini", "pi --project"])
    await box.pith(["init", ...line.split(" ")]);
  expect(await agentChecks(box)).toMatchObject([
    { name: "Codex (project)", status: "ok" },
    { name: "Gemini CLI (user)", status: "error", detail: expect.stringContaining("powershell") },
    { name: "pi (project)", status: "ok" },
  ]);
});
