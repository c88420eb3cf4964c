import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { AGENT_NAMES, claudeLacksMods, planSetup, SetupError, surveyAgents } from "@pith/agents";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { describe, expect, onTestFinished, test } from "vitest";

function scratch(overrides = {}) {
  const root = fs.mkdtempSync(join(tmpdir(), "pith-setup-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const [home, project] = [join(root, "home"), join(root, "project")];
  for (const folder of [home, project]) fs.mkdirSync(folder);
  const machine = {
    home,
    project,
    env: {},
    launcher: ["/bin/node", "/lib/pith.cjs"],
    isOnPath: true,
    ...overrides,
  };
  const change = (action, agent, options = [], scope = "user") => {
    const plan = planSetup({ agent, scope, action, options }, machine);
    plan.apply();
    return plan;
  };
  return {
    root,
    machine,
    install: (...args) => change("install", ...args),
    remove: (agent, scope) => change("remove", agent, [], scope),
    files: () => fs.readdirSync(root, { recursive: true }).sort(),
    read: (path) => fs.readFileSync(join(root, path), "utf8"),
    write(path, content, mode = 0o644) {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      fs.writeFileSync(join(root, path), content, { mode });
    },
  };
}

const GEMINI = "home/.gemini/settings.json";
const theirs = { matcher: "write_file", hooks: [{ type: "command", command: "format-it" }] };
const ours = {
  matcher: "^(run_shell_command|grep_search|glob|list_directory|web_fetch|mcp_.*)$",
  hooks: [{ type: "command", command: "/bin/node /lib/pith.cjs hook gemini", timeout: 10_000 }],
};

function parseStrictly(text, allowTrailingComma = true) {
  const errors = [];
  const value = parse(text.replace(/^\uFEFF/, ""), errors, { allowTrailingComma });
  expect(errors).toEqual([]);
  return structuredClone(value);
}

describe.each(AGENT_NAMES)("%s", (agent) => {
  test.each(["user", "project"])("is set up for the %s once, and removed without a trace", (scope) => {
    const { install, remove, files, machine } = scratch();
    const setUpFor = () => surveyAgents(machine).find(({ name }) => name === agent).setUpFor;
    expect(install(agent, [], scope).gets).not.toEqual([]);
    expect(setUpFor()).toEqual([scope]);
    expect(install(agent, [], scope).changes).toEqual([]);
    remove(agent, scope);
    expect(files()).toEqual(["home", "project"]);
    expect(remove(agent, scope).changes).toEqual([]);
  });

  test("has no path of this machine in a project's files", () => {
    const { install, root } = scratch();
    const written = install(agent, [], "project")
      .changes.map(({ after }) => after)
      .join();
    expect(written).not.toContain("/lib/pith.cjs");
    expect(written).not.toContain(root);
  });
});

describe("a JSON settings file", () => {
  const saved = {
    "comments and someone else's hook": `{\n  // mine\n  "hooks": {\n    "AfterTool": [\n      ${JSON.stringify(theirs)} // keep\n    ]\n  } /* end */\n}\n`,
    "a byte order mark, CRLF and tabs": '\uFEFF{\r\n\t"theme": "dark"\r\n}\r\n',
    "trailing commas": '{\n  "hooks": {\n    "BeforeTool": [],\n  },\n}\n',
    "one line": '{"url":"http://example.test","hooks":{"BeforeTool":[]}}',
    "an empty object": "{}\n",
    "an empty object over two lines": "{\n}\n",
    "an empty list of hooks": '{\n  "hooks": {\n    "AfterTool": []\n  }\n}\n',
    "hooks with only a comment": '{\n  "hooks": { // none yet\n  }\n}\n',
    "two members named hooks": '{"hooks":{"BeforeTool":[]},"hooks":{}}',
    "no bytes": "",
    "a blank line": "\n",
  };

  test.each(Object.entries(saved))("with %s gains only our entry, and is restored to the byte", (_, text) => {
    const { install, remove, read, write } = scratch();
    write(GEMINI, text);
    install("gemini");
    const before = text.trim() ? parseStrictly(text) : {};
    const AfterTool = [...(before.hooks?.AfterTool ?? []), ours];
    expect(parseStrictly(read(GEMINI))).toEqual({ ...before, hooks: { ...before.hooks, AfterTool } });
    if (text.includes("\r\n")) expect(read(GEMINI)).not.toMatch(/[^\r]\n/);
    remove("gemini");
    expect(read(GEMINI)).toBe(text);
  });

  test("is restored whatever its layout", () => {
    const { install, remove, read, write } = scratch();
    const documents = [
      {},
      { a: [1] },
      { hooks: {} },
      { hooks: { AfterTool: [] }, z: 1 },
      { hooks: { AfterTool: [theirs] } },
    ];
    const gaps = fc.infiniteStream(fc.constantFrom("", "", " ", "\n", "\n  ", "/* , } */", " // ], \n"));
    const property = fc.property(fc.constantFrom(...documents), gaps, (document, gap) => {
      const text = JSON.stringify(document).replace(
        /[{}[\],:]/g,
        (mark) => gap.next().value + mark + gap.next().value,
      );
      write(GEMINI, text);
      install("gemini");
      expect(parseStrictly(read(GEMINI), false).hooks.AfterTool.at(-1)).toEqual(ours);
      remove("gemini");
      expect(read(GEMINI)).toBe(text);
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  test("keeps what was added after our entry, or inside its group", () => {
    const { remove, read, write } = scratch();
    const shared = { ...ours, hooks: [...ours.hooks, ...theirs.hooks] };
    write(GEMINI, JSON.stringify({ hooks: { AfterTool: [ours, theirs, shared] }, z: 1 }, null, 2));
    remove("gemini");
    const AfterTool = [theirs, { ...ours, hooks: theirs.hooks }];
    expect(read(GEMINI)).toBe(JSON.stringify({ hooks: { AfterTool }, z: 1 }, null, 2));
  });

  test("stays a link, and keeps its mode", () => {
    const { install, root, read, write } = scratch();
    write("dotfiles/gemini.json", '{"theme":"dark"}', 0o600);
    fs.mkdirSync(join(root, "home/.gemini"));
    fs.symlinkSync(join(root, "dotfiles/gemini.json"), join(root, GEMINI));
    install("gemini");
    expect(fs.lstatSync(join(root, GEMINI)).isSymbolicLink()).toBe(true);
    expect(fs.statSync(join(root, GEMINI)).mode & 0o777).toBe(0o600);
    expect(read("dotfiles/gemini.json")).toContain("hook gemini");
  });

  test.each([
    ['{\n  "a": 1\n  "b": 2\n}', /not valid JSON \(CommaExpected on line 3\)/],
    ["[]", /not a JSON object/],
    ['{"hooks": {"SessionStart": {}}}', /"hooks.SessionStart" is not a JSON array/],
    [Buffer.from("\uFEFF{}", "utf16le"), /not UTF-8/],
  ])("that is malformed is refused before anything is written: %j", (content, cause) => {
    const { install, write, files, root } = scratch();
    write("home/.claude/settings.json", content);
    const before = files();
    expect(() => install("claude")).toThrow(cause);
    expect(files()).toEqual(before);
    expect(fs.readFileSync(join(root, "home/.claude/settings.json"))).toEqual(Buffer.from(content));
  });

  test("gets one entry, not two, when pith has moved", () => {
    const { install, machine, read } = scratch();
    install("gemini");
    machine.launcher = ["/new/node", "/new/pith.cjs"];
    install("gemini");
    expect(read(GEMINI).match(/"command": ".*"/g)).toEqual([
      '"command": "/new/node /new/pith.cjs hook gemini"',
    ]);
  });

  test("keeps a hook of the user's that only mentions pith", () => {
    const { remove, read, write } = scratch();
    const text = JSON.stringify({
      hooks: { AfterTool: [{ hooks: [{ command: "redact | pith hook gemini" }] }] },
    });
    write(GEMINI, text);
    remove("gemini");
    expect(read(GEMINI)).toBe(text);
  });
});

test("a path with spaces, quotes and dollars reaches the shell as one word", () => {
  const script = "/my files/it's $HOME `x`!/pith.cjs";
  const { install, remove, read, files } = scratch({ launcher: ["/bin/echo", script] });
  install("gemini");
  const { command } = JSON.parse(read(GEMINI)).hooks.AfterTool[0].hooks[0];
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe(`${script} hook gemini\n`);
  remove("gemini");
  expect(files()).toEqual(["home", "project"]);
});

test("someone else's file of the same name is neither overwritten nor removed", () => {
  const { install, remove, read, write } = scratch();
  write("home/.pi/agent/extensions/pith.js", "// mine\n");
  expect(() => install("pi")).toThrow(SetupError);
  remove("pi");
  expect(read("home/.pi/agent/extensions/pith.js")).toBe("// mine\n");
});

test("settings that a variable has moved are followed, and their folder is kept", () => {
  const { install, remove, machine, root, files } = scratch();
  machine.env.CODEX_HOME = join(root, "elsewhere");
  install("codex");
  expect(files()).toContain("elsewhere/hooks.json");
  remove("codex");
  expect(files()).toEqual(["elsewhere", "home", "project"]);
});

describe("Claude Code", () => {
  const SETTINGS = "home/.claude/settings.json";

  test("has either the mod or the settings hook", () => {
    const { install, read, files } = scratch();
    install("claude");
    expect(read(SETTINGS)).not.toContain("PostToolUse");
    expect(install("claude", ["no-mod"]).lacks.join()).toContain("failing commands");
    expect(read(SETTINGS)).toContain("PostToolUse");
    expect(files()).not.toContain("home/.claude/skills");
  });

  test.each([
    ["2.1.99", true],
    ["2.1.358", false],
    ["2.10.0", false],
  ])("%s lacks mods: %s", (version, lacks) => {
    const { write, machine, root } = scratch();
    write("bin/claude", `#!/bin/sh\necho "${version} (Claude Code)"\n`, 0o755);
    expect(claudeLacksMods({ ...machine, env: { PATH: join(root, "bin") } })).toBe(lacks);
  });

  test("gets the shell prefix only on request, keeps it, and loses it on removal", () => {
    const { install, remove, read, write } = scratch();
    const text = '{\n  "env": {\n    "A": "1"\n  }\n}\n';
    write(SETTINGS, text);
    install("claude");
    expect(read(SETTINGS)).not.toContain("SHELL_PREFIX");
    install("claude", ["shell-prefix"]);
    expect(install("claude").changes).toEqual([]);
    fs.accessSync(JSON.parse(read(SETTINGS)).env.CLAUDE_CODE_SHELL_PREFIX, fs.constants.X_OK);
    remove("claude");
    expect(read(SETTINGS)).toBe(text);
  });

  test("keeps a shell prefix of the user's own", () => {
    const { install, write } = scratch();
    write(SETTINGS, '{"env":{"CLAUDE_CODE_SHELL_PREFIX":"/bin/audit"}}');
    expect(() => install("claude", ["shell-prefix"])).toThrow(/already sets/);
  });
});

describe("Codex's direct tools", () => {
  const CONFIG = "home/.codex/config.toml";

  test.each([
    undefined,
    "",
    'model = "m"',
    '# mine\r\nmodel = "m"\r\n\r\n[features]\r\nplugins = false\r\n',
    "[features.code_mode] # mine\nenabled = true\n\n[other]\n",
  ])("are added to %j and taken out again", (text) => {
    const { install, remove, read, write, files } = scratch();
    if (text !== undefined) write(CONFIG, text);
    install("codex", ["direct-tools"]);
    expect(parseToml(read(CONFIG)).features.code_mode.direct_only_tool_namespaces).toEqual(["functions"]);
    remove("codex");
    if (text !== undefined) expect(read(CONFIG)).toBe(text);
    else expect(files()).toEqual(["home", "project"]);
  });

  test("leave their table when the user has put a key in it", () => {
    const { install, remove, read, write } = scratch();
    install("codex", ["direct-tools"]);
    write(CONFIG, `${read(CONFIG)}enabled = true\n`);
    remove("codex");
    expect(parseToml(read(CONFIG))).toEqual({ features: { code_mode: { enabled: true } } });
  });

  test.each([
    ["[features]\ncode_mode = true\n", /already configures code mode/],
    ["model = \n", /not valid TOML \(line 1\)/],
  ])("are refused for %j", (text, cause) => {
    const { install, write } = scratch();
    write(CONFIG, text);
    expect(() => install("codex", ["direct-tools"])).toThrow(cause);
  });

  test("are off by default, and the plan says what that costs", () => {
    const { install, files } = scratch();
    expect(install("codex").lacks.join()).toContain("code mode");
    expect(files()).not.toContain(CONFIG);
  });
});

describe("on Windows", () => {
  const NODE = String.raw`C:\Program Files\nodejs\node.exe`;
  const PITH = String.raw`C:\Users\Ann O'Neil & Co (2)\npm\node_modules\pith\bin\pith.cjs`;
  const onWindows = (pith = PITH) => scratch({ isWindows: true, launcher: [NODE, pith] });
  const hasPowerShell = spawnSync("pwsh", ["-Version"]).status === 0;

  /** The words that each shell makes of the line in `$LINE`, one to a line. `npm run test:windows` has cmd. */
  const READERS = {
    bash: ["-c", 'eval "set -- $LINE"; printf "%s\\n" "$@"'],
    pwsh: [
      "-NoProfile",
      "-Command",
      "[scriptblock]::Create($env:LINE).Ast.EndBlock.Statements.PipelineElements.CommandElements.Value",
    ],
  };

  describe.each(Object.keys(READERS))("%s", (shell) => {
    test.runIf(shell !== "pwsh" || hasPowerShell).each([
      ["gemini", GEMINI, "AfterTool"],
      ["codex", "home/.codex/hooks.json", "PostToolUse"],
    ])("reads the hook of %s as one call, with its paths whole", (agent, file, event) => {
      const { install, read, root } = onWindows();
      install(agent);
      const LINE = JSON.parse(read(file)).hooks[event][0].hooks[0].command;
      const env = { PATH: process.env.PATH, HOME: root, LINE, POWERSHELL_TELEMETRY_OPTOUT: "1" };
      const words = execFileSync(shell, READERS[shell], { env, encoding: "utf8" });
      expect(words.trimEnd().split("\n")).toEqual([NODE, PITH, "hook", agent]);
    });
  });

  test.each(AGENT_NAMES)("%s is set up once, and removed without a trace", (agent) => {
    const { install, remove, files } = onWindows();
    install(agent);
    expect(install(agent).changes).toEqual([]);
    remove(agent);
    expect(files()).toEqual(["home", "project"]);
  });

  test.each(["$env", "%OS%", "a`b"])("a folder named %s, which a shell would change, is refused", (name) => {
    const { install, files } = onWindows(`C:\\${name}\\pith.cjs`);
    expect(() => install("gemini")).toThrow(/plainer folder/);
    expect(files()).toEqual(["home", "project"]);
  });
});
