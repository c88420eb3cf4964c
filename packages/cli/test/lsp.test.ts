import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createProtocolConnection } from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { eventually, PITH } from "./sandbox.js";
import { SHIP_PATTERN, shipyard } from "./ship.js";

/** A client of `pith lsp`, as an editor would be. */
async function editor(box = shipyard()) {
  const server = spawn(process.execPath, [PITH, "lsp", "--stdio"], { cwd: box.project, env: box.env });
  onTestFinished(() => void server.kill());
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const diagnostics = new Map();
  connection.onNotification("textDocument/publishDiagnostics", (params) =>
    diagnostics.set(params.uri, params.diagnostics),
  );
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });

  /** A `‸` in the text is the cursor. */
  function open(marked, uri = pathToFileURL(box.write(".pith/patterns/ship.pat", "")).href) {
    const text = marked.replace("‸", "");
    const document = TextDocument.create(uri, "pat", 1, text);
    const position = document.positionAt(marked.indexOf("‸"));
    connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId: "pat", version: 1, text },
    });
    const range = { start: document.positionAt(0), end: document.positionAt(text.length) };
    return {
      uri,
      errors: () => diagnostics.get(uri),
      ask: (method, params = {}) =>
        connection.sendRequest(`textDocument/${method}`, {
          textDocument: { uri },
          position,
          range,
          ...params,
        }),
      edited: (edits) => TextDocument.applyEdits(document, edits),
      change: (contentChanges) =>
        connection.sendNotification("textDocument/didChange", {
          textDocument: { uri, version: 2 },
          contentChanges,
        }),
      close: () => connection.sendNotification("textDocument/didClose", { textDocument: { uri } }),
    };
  }
  return { box, open, server, connection, diagnostics };
}

test("errors follow the text, whether or not it is saved", async () => {
  const file = (await editor()).open(SHIP_PATTERN.replace("noise", "nois"));
  const range = { start: { line: 2, character: 2 }, end: { line: 2, character: 6 } };
  await eventually(file.errors).toMatchObject([
    { range, message: "unknown statement `nois`\nhelp: did you mean `noise`?" },
  ]);
  file.change([{ range, text: "noise" }]);
  await eventually(file.errors).toEqual([]);
});

test("a quick fix mends a misspelt word or a bare brace", async () => {
  const { open } = await editor();
  const right = SHIP_PATTERN.replace("loaded {...}", "😀 \\{ {...}").replaceAll("\n", "\r\n");
  for (const [word, typo] of [
    ["noise", "noize"],
    ["{name}", "{nmae}"],
    ["passed:int", "passed:itn"],
    ["sum(failed)", "sum(faild)"],
    ["\\{", "{"],
  ]) {
    const file = open(right.replace(word, typo));
    const [action] = await file.ask("codeAction", { context: { diagnostics: [] } });
    expect(file.edited(action.edit.changes[file.uri])).toBe(right);
  }
});

test("completion offers what may stand at the cursor, in a file that does not parse", async () => {
  const { open } = await editor();
  for (const [start, offered, withheld] of [
    ["‸", "pattern", "noise"],
    ["pattern t {\n  no‸", "noise", "keep"],
    ['pattern t {\n  problem "a{:int}" {\n    ‸', "keep", "noise"],
    ['pattern t {\n  problem "a" { drop /[}]/ }\n  ‸', "tally", "keep"],
    ['pattern t {\n  within "a"\n    until "b" {\n  ‸', "problem", "command"],
    ['pattern t {\n  problem "a" ‸', "indented", "noise"],
    ['pattern t {\n  problem "{‸', "message", "int"],
    ['pattern t {\n  problem "{line:‸', "int", "message"],
    ["fragment own { }\npattern t {\n  use gutter,\n    ‸", "own", "noise"],
    ["pattern t {\n  use node-f‸", "node-frames", "noise"],
    ["pattern t {\n  category ‸", "lint", "noise"],
    ['pattern t {\n  tally "{held:int}"\n  summary "{sum(‸', "held", "int"],
  ]) {
    const labels = (await open(start).ask("completion")).map(({ label }) => label);
    expect(labels, start).toContain(offered);
    expect(labels, start).not.toContain(withheld);
  }
  expect(await open("pattern t {\n  # no‸").ask("completion")).toEqual([]);
  const file = open("pattern t { use node-f‸ }");
  const { textEdit } = (await file.ask("completion")).find(({ label }) => label === "node-frames");
  expect(file.edited([textEdit])).toBe("pattern t { use node-frames }");
});

test("hover explains a statement, a hole and a fragment", async () => {
  const { open } = await editor();
  for (const [text, help] of [
    [SHIP_PATTERN.replace("noise", "no‸ise"), "Routine lines"],
    [SHIP_PATTERN.replace("passed:int", "passed:i‸nt"), "Digits."],
    [SHIP_PATTERN.replace("indented", "indented { use go-‸frames }"), "fragment go-frames {"],
  ]) {
    expect((await open(text).ask("hover")).contents.value).toContain(help);
  }
  expect(await open('pattern t { noise "no‸ise" }').ask("hover")).toBeNull();
});

test("a fragment is found in another file or in the library, and an edit to it is seen by its users", async () => {
  const { box, open } = await editor();
  const shared = pathToFileURL(box.write(".pith/patterns/shared.pat", "# Ropes.\nfragment ropes { }\n")).href;
  const file = open("pattern ship { command ship; use ro‸pes }");
  expect(await file.ask("definition")).toMatchObject({ uri: shared, range: { start: { line: 1 } } });
  const renamed = open("fragment cables { }", shared);
  await eventually(file.errors).toMatchObject([
    { message: expect.stringContaining("unknown fragment `ropes`") },
  ]);
  renamed.close();
  await eventually(file.errors).toEqual([]);

  const { uri, range } = await open('pattern t { problem "a" { use gut‸ter } }').ask("definition");
  expect(readFileSync(fileURLToPath(uri), "utf8").split("\n")[range.start.line]).toBe("fragment gutter {");
});

test("formatting lays out a file, and leaves a broken one alone", async () => {
  const { open } = await editor();
  const options = { tabSize: 8, insertSpaces: false };
  const file = open(SHIP_PATTERN.replaceAll("\n  ", "\n"), "untitled:1");
  expect(file.edited(await file.ask("formatting", { options }))).toBe(SHIP_PATTERN);
  expect(await open("pattern {").ask("formatting", { options })).toEqual([]);
});

test("each rule has the number of sample lines that it claims", async () => {
  const box = shipyard();
  for (const args of [["ship"], ["ship", "sink"]])
    await box.pith(["pattern", "new", "ship", "--project", "--", ...args]);
  const file = (await editor(box)).open(SHIP_PATTERN.replace("  check", '  note    "never"\n  check'));
  const hints = await file.ask("inlayHint");
  expect(hints.map(({ position, label }) => [position.line, label])).toEqual([
    [2, "1000 lines"],
    [3, "2 lines"],
    [4, "2 lines"],
    [5, "0 lines"],
  ]);
});

test("it exits when the editor says so", async () => {
  const { server, connection } = await editor();
  const status = new Promise((resolve) => server.on("exit", resolve));
  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");
  expect(await status).toBe(0);
});
