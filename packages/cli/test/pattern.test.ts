import { cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@pith/pat";
import { startScriptedModel } from "@pith/scripted-model";
import { describe, expect, onTestFinished, test } from "vitest";
import { eventually, filesUnder, idIn } from "./sandbox.js";
import { SHIP_PATTERN, SHIPPED, shipyard } from "./ship.js";

const LOSSY = SHIP_PATTERN.replace("indented", 'indented { drop "  {...}"; set message "sunk" }');

const read = (...path) => readFileSync(join(...path), "utf8");

describe("pattern new", () => {
  test("records a masked, private sample, and drafts a pattern that passes and is active", async () => {
    const box = shipyard();
    expect(await box.pith(["pattern", "new", "ship", "--", "ship", "sink"])).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(read(box.config, "patterns/ship.pat")).toContain('noise    "loaded crate {:int}"');
    expect(read(box.config, "samples/ship-fails/output.txt")).toContain(
      "/home/user/hold with token=[masked]",
    );
    expect(JSON.parse(read(box.config, "samples/ship-fails/sample.json"))).toMatchObject({
      exitCode: 3,
      facts: expect.arrayContaining(["the anchor holds"]),
    });
    for (const file of filesUnder(box.config)) {
      expect(read(file)).not.toMatch(/s3cr3t|pith-test-/);
      expect(statSync(file).mode & 0o777).toBe(0o600);
    }
    expect(await box.pith(["pattern", "test"])).toMatchObject({ status: 0 });
    expect(JSON.parse((await box.pith(["--json", "ship", "sink"])).stdout).patterns).toEqual(["ship"]);
  });

  test("takes a stored run, and only adds a sample to a pattern that exists", async () => {
    const box = shipyard();
    const path = box.write(".pith/patterns/ship.pat", SHIP_PATTERN);
    const id = idIn((await box.pith(["-c", "ship; rows"])).stdout);
    for (const _ of [1, 2]) await box.pith(["pattern", "new", "ship", "--from", id]);
    expect(read(path)).toBe(SHIP_PATTERN);
    expect(read(box.project, ".pith/samples/ship-passes-2/display.txt")).toContain(SHIPPED);
  });

  test.each([
    [["../up", "--", "ship"], "A name starts with a letter"],
    [["ship"], "give a run to record"],
    [["ship", "--from", "nosuch"], "no run nosuch"],
    [["ship", "--", "nosuch"], "nosuch: command not found"],
    [["ship", "--", "true"], "printed nothing"],
    [["ship", "--", "sh", "-c", "yes | cat"], "larger than 4 MB"],
  ])("refuses %j, and writes nothing", async (args, message) => {
    const box = shipyard();
    const { status, stderr } = await box.pith(["pattern", "new", ...args]);
    expect(status).not.toBe(0);
    expect(stderr).toContain(message);
    expect(existsSync(box.config)).toBe(false);
  });
});

describe("pattern test", () => {
  test("shows a changed display as a diff, and --update accepts it", async () => {
    const box = shipyard();
    await box.pith(["pattern", "new", "ship", "--project", "--", "ship"]);
    box.write(".pith/patterns/ship.pat", SHIP_PATTERN);
    expect(await box.pith(["pattern", "test"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`+${SHIPPED}`),
    });
    await box.pith(["pattern", "test", "--update"]);
    expect(await box.pith(["pattern", "test"])).toMatchObject({ status: 0, stdout: "✓ .pith: 1 passed\n" });
  });

  test("names a check that fails, with its values", async () => {
    const box = shipyard();
    await box.pith(["pattern", "new", "ship", "--project", "--", "ship", "sink"]);
    box.write(".pith/patterns/ship.pat", SHIP_PATTERN.replace("FAIL {name}", "FAILED {name}"));
    expect((await box.pith(["pattern", "test"])).stdout).toContain(
      "`check count(problem) == sum(failed)` of ship does not hold: count(problem) is 0, sum(failed) is 1",
    );
    expect((await box.pith(["pattern", "explain", "ship-fails"])).stdout).toContain(
      "FAILS: count(problem) is 0",
    );
  });

  test("reads a sample beside the installed packs, and names the one that takes its lines", async () => {
    const box = shipyard();
    await box.pith(["pattern", "new", "ship", "--project", "--", "ship", "sink"]);
    box.write(".pith/patterns/ship.pat", SHIP_PATTERN);
    expect(await box.pith(["pattern", "test", "--update"])).toMatchObject({ status: 0 });
    const text = 'pattern harbour {\n  command ship sink\n  note "loaded {...}" lines 999\n}';
    const harbour = compilePack("pith-pack-harbour", [{ file: "harbour.pat", text }]);
    box.write(join(box.home, ".local/share/pith/packs/pith-pack-harbour.json"), JSON.stringify(harbour));
    expect(await box.pith(["pattern", "test", "--update"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(
        "ship claims no line: line 1 goes to a `note` of harbour (harbour.pat:3)",
      ),
    });
  });

  test("with --watch, tests again after each edit", async () => {
    const box = shipyard();
    await box.pith(["pattern", "new", "ship", "--project", "--", "ship"]);
    const watching = box.start(["pattern", "test", "--watch", "--update"]);
    await eventually(watching.stdout).toMatch(/1 passed\nWatching.*\n$/);
    box.write(".pith/patterns/ship.pat", SHIP_PATTERN.replace("noise", "nois"));
    await eventually(watching.stdout).toMatch(/does not compile\nWatching.*\n$/);
    box.write(".pith/patterns/ship.pat", SHIP_PATTERN);
    await eventually(() => read(box.project, ".pith/samples/ship-passes/display.txt")).toContain(SHIPPED);
    await box.pith(["pattern", "new", "ship", "--project", "--", "ship", "sink"]);
    await eventually(watching.stdout).toMatch(/2 passed\nWatching.*\n$/);
  });

  test("fails on a lost fact even with --update, and on a file that does not compile", async () => {
    const box = shipyard();
    await box.pith(["pattern", "new", "ship", "--project", "--", "ship", "sink"]);
    box.write(".pith/patterns/ship.pat", LOSSY);
    const lossy = await box.pith(["pattern", "test", "--update"]);
    expect(lossy).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("lost the fact: expected 3 chains"),
    });
    box.write(".pith/patterns/ship.pat", SHIP_PATTERN.replace("noise", "nois"));
    const broken = await box.pith(["pattern", "test"]);
    expect(broken).toMatchObject({ status: 1, stdout: expect.stringContaining("did you mean `noise`?") });
  });
});

describe("pattern fmt", () => {
  const untidy = SHIP_PATTERN.replaceAll("\n  ", "\n\t");

  test("lays out the project's files, and with --check only names them", async () => {
    const box = shipyard();
    const path = box.write(".pith/patterns/ship.pat", untidy);
    expect(await box.pith(["pattern", "fmt", "--check"])).toMatchObject({
      status: 1,
      stdout: ".pith/patterns/ship.pat is not formatted\n",
    });
    expect(read(path)).toBe(untidy);
    expect(await box.pith(["pattern", "fmt"])).toMatchObject({ status: 0 });
    expect(read(path)).toBe(SHIP_PATTERN);
    for (const target of [".", ".pith", ".pith/patterns", path]) {
      expect(await box.pith(["pattern", "fmt", "--check", target])).toMatchObject({ status: 0, stdout: "" });
    }
  });

  test("a write that fails half-way leaves the old file, and no copy", async () => {
    const box = shipyard();
    const long = `${"# a long note on the ship\n".repeat(400)}${untidy}`;
    const path = box.write("own/ship.pat", long);
    const { status, stdout } = await box.sh(
      "trap '' XFSZ; ulimit -f 4; pith pattern fmt own/ship.pat; ls own",
    );
    expect([status, stdout]).toEqual([0, "ship.pat\n"]);
    expect(read(path)).toBe(long);
  });

  test("leaves a file that it cannot read as it is, and goes on", async () => {
    const box = shipyard();
    const latin1 = Buffer.from(`# café\n${untidy}`, "latin1");
    const paths = [box.write("a.pat", latin1), box.write("b.pat", "pattern {"), box.write("c.pat", untidy)];
    const { status, stderr } = await box.pith(["pattern", "fmt", ...paths]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^a.pat: this is not UTF-8.*\nb.pat:1:9: .* needs a name/);
    expect(readFileSync(paths[0])).toEqual(latin1);
    expect(read(paths[2])).toBe(SHIP_PATTERN);
  });
});

test("pattern explain says which pattern won and why, and which rule claimed each line", async () => {
  const box = shipyard();
  box.write(join(box.config, "patterns/ship.pat"), SHIP_PATTERN);
  box.write(
    join(box.config, "patterns/others.pat"),
    'pattern quiet { command ship; unless sink }\npattern anchor { detect "FAIL the anchor {...}" }\n',
  );
  await box.pith(["pattern", "new", "ship", "--", "ship", "sink"]);
  const id = idIn((await box.pith(["-c", "ship sink; rows; exit 3"])).stdout);
  for (const target of [
    [id],
    [],
    ["ship-fails"],
    [join(box.config, "samples/ship-fails")],
    ["--", "ship", "sink"],
  ]) {
    const { stdout } = await box.pith(["pattern", "explain", ...target]);
    expect(stdout).toContain("ship (user): the command matches `ship`");
    expect(stdout).toContain("anchor (user): its `detect` matches line 501");
    expect(stdout).toContain("quiet: kept out by `unless sink`");
    expect(stdout).toMatch(
      /noise +ship.pat:3 +… 497 more\n *501 +problem +ship.pat:4 +FAIL the anchor holds/,
    );
  }
  expect((await box.pith(["pattern", "explain", "--all", id])).stdout).toContain("loaded crate 250");
  expect((await box.json(["pattern", "explain", id])).lines[0].rule).toMatchObject({ kind: "noise" });
  expect(await box.pith(["pattern", "explain", "nosuch"])).toMatchObject({ status: 1 });
});

test.each([
  ["echo fine", "Output this small is condensed only after a failure"],
  ["echo odd; exit 1", "a failure that a pattern explains."],
  ["seq -f 'the run gave up at step %g' 160; exit 1", "only if that halves it."],
  ["seq 2000", "no pattern gave a summary"],
])("pattern explain says why the output of `%s` is shown whole", async (line, reason) => {
  const box = shipyard();
  box.write(join(box.config, "patterns/ship.pat"), SHIP_PATTERN);
  expect((await box.pith(["pattern", "explain", "--", "sh", "-c", line])).stdout).toContain(reason);
});

test("pattern import converts each file, says what it left behind, and overwrites nothing", async () => {
  const box = shipyard();
  box.write(
    "ship.toml",
    `command_match = '^ship\\b'\n[success]\npattern = '(?P<n>\\d+) aboard'\nsummary = "{n} aboard"\n[failure]\nlines = 9\n`,
  );
  const first = await box.pith(["pattern", "import", "missing.toml", "ship.toml"]);
  expect(first).toMatchObject({ status: 1, stderr: "pith: cannot read missing.toml: no such file\n" });
  expect(first.stdout).toContain("not carried over: [failure] strategy tail");
  expect(
    (await box.json(["filter", "--command", "ship", "--exit", "0"], { input: "500 aboard\n" })).headline,
  ).toBe(SHIPPED);
  expect((await box.pith(["pattern", "import", "ship.toml"])).stderr).toContain("--force");
});

describe("pattern learn", () => {
  const answer = (source) => ({ text: `Here it is:\n\`\`\`pat\n${source}\`\`\`\n` });

  async function learn(box, script, ...args) {
    const server = await startScriptedModel(script);
    onTestFinished(() => server.close());
    const result = await box.pith(["pattern", "learn", "ship", ...args], { env: server.env });
    return { ...result, sent: server.requests.map(({ body }) => JSON.stringify(body)) };
  }

  test.each(["anthropic:any", "openai:any"])(
    "sends errors back to %s, and keeps what passes",
    async (model) => {
      const box = shipyard();
      const script = [SHIP_PATTERN.replace("tally", "taly"), LOSSY, SHIP_PATTERN].map(answer);
      const { status, sent } = await learn(box, script, "--model", model, "--", "ship", "sink");
      expect(status).toBe(0);
      expect(sent[0]).toContain("### Matchers");
      expect(sent[1]).toContain("did you mean `tally`?");
      expect(sent[2]).toContain("the display loses this error line: expected 3 chains");
      expect(sent.join()).not.toMatch(/s3cr3t|pith-test-/);
      expect(read(box.config, "patterns/ship.pat")).toBe(SHIP_PATTERN);
      expect(await box.pith(["pattern", "test"])).toMatchObject({ status: 0 });
    },
  );

  test.each([
    [() => answer(LOSSY), ["--tries", "2"], 2, "nothing was written"],
    [[{ status: 401 }], [], 1, "scripted failure"],
    [[{ hang: true }], ["--timeout", "3"], 1, "no answer in 3 s"],
  ])("writes nothing when the model does not deliver (%#)", async (script, options, requests, message) => {
    const box = shipyard();
    const result = await learn(box, script, "--model", "openai:any", ...options, "--", "ship", "sink");
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(result.sent).toHaveLength(requests);
    expect(existsSync(box.config)).toBe(false);
  });

  test("replaces a draft from its samples, and anything more only with --force", async () => {
    const box = shipyard();
    await box.pith(["pattern", "new", "ship", "--", "ship", "sink"]);
    const again = (...options) => learn(box, [answer(SHIP_PATTERN)], "--model", "openai:any", ...options);
    expect(await again()).toMatchObject({ status: 0 });
    expect(await again()).toMatchObject({ status: 1, sent: [] });
    expect(await again("--force")).toMatchObject({ status: 0 });
  });
});

test("the custom-pattern example does what its README says", async () => {
  const box = shipyard();
  cpSync(fileURLToPath(new URL("../../../examples/custom-pattern", import.meta.url)), box.project, {
    recursive: true,
  });
  expect(await box.sh("pith pattern test && pith pattern trust")).toMatchObject({ status: 0 });
  expect((await box.sh("pith node roundtrip.mjs")).stdout).toContain("✓ roundtrip: 399 held");
  expect((await box.sh("pith node roundtrip.mjs 402")).stdout).toContain("CDII\n  wrote 402, read 602");
});
