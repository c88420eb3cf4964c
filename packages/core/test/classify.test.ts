import { describeCommand, Registry } from "@pith/core";
import { DISPLAY_CAP, SMALL_THRESHOLD } from "@pith/core/internal";
import { describe, expect, it } from "vitest";
import { classify } from "./helpers.js";

const pack = (name, ...patterns) => ({
  apiVersion: 1,
  name,
  patterns: patterns.map((one) => ({ rules: [], ...one })),
});
const registry = new Registry([
  pack(
    "shell",
    { name: "show", commands: [["show"], ["vcs", "diff"]], category: "content" },
    { name: "list", commands: [["list"]], category: "data", answers: [1] },
    { name: "check", commands: [["check"]], category: "status", unless: ["--format=json"] },
  ),
]);
const numbered = (count) =>
  Array.from({ length: count }, (_, n) => `const value${n} = error(${n});\n`).join("");
const run = (command, output, exitCode = 0, more = {}) =>
  classify({ command, exitCode, output, ...more }, registry);

describe("classify", () => {
  it("passes small output through, byte for byte", () => {
    const output = `\x1b[32mok\x1b[0m\r\n${"x".repeat(SMALL_THRESHOLD - 13)}`;
    expect(run("anything", output)).toMatchObject({
      kind: "Passthrough",
      output,
      display: output,
      whole: true,
    });
  });

  it("leaves a small failure as it is", () => {
    expect(run("job", "no such file\n", 2)).toMatchObject({
      kind: "Failure",
      label: "job",
      output: "no such file\n",
    });
  });

  it("shows content whole up to the cap", () => {
    const output = numbered(700);
    expect(run("show a.js", output)).toMatchObject({ kind: "Bounded", display: output, size: output.length });
  });

  it("shows the exact ends of longer content, and says which lines are missing", () => {
    const output = numbered(5000);
    const { display, problems, whole } = run("show a.js", output, 0, { runId: "k3f9x" });
    const [, head, from, to, tail] = /^.*\n([\s\S]*)\[… \d+ [a-z ]+: L(\d+)-(\d+)\]\n([\s\S]*\n).*\n$/.exec(
      display,
    );
    const lines = output.split(/(?<=\n)/);
    expect(head).toBe(lines.slice(0, from - 1).join(""));
    expect(tail).toBe(lines.slice(to).join(""));
    expect(display).toContain("5000 lines: pith recall k3f9x");
    expect([problems, whole]).toEqual([[], false]);
  });

  it("shows the first rows of long data", () => {
    const { kind, display } = run("list", numbered(2000));
    expect(kind).toBe("Large");
    expect(display).toContain("const value50 =");
  });

  it("raises no alarm for an exit code that is an answer", () => {
    const { kind, verdict, display } = run("list", numbered(2000), 1);
    expect([kind, verdict]).toEqual(["Failure", "answered"]);
    expect(display).not.toContain("✗");
  });

  it("shows only the last redraw of a progress bar", () => {
    const frames = Array.from({ length: 2000 }, (_, n) => `\r\x1b[Kfetching ${n + 1}/2000`).join("");
    const { display } = run("job", `${frames}\nerror: checksum mismatch\n`, 1);
    expect(display.match(/fetching \S+/g)).toEqual(["fetching 2000/2000"]);
  });

  it("says in one line that large output is binary", () => {
    const output = Uint8Array.from({ length: 50_000 }, (_, n) => (n * 7) % 256);
    expect(run("show a.gz", output).display).toMatch(
      /^show: 50000 bytes of binary data.*\n\d+ lines in all\n$/,
    );
  });

  it("keeps both ends of one enormous line", () => {
    const { display } = run("job", `start ${"x".repeat(5_000_000)} finish`, 1);
    expect(display).toMatch(/start x.*x finish/);
    expect(display.length).toBeLessThan(DISPLAY_CAP);
  });

  it("names the signal that ended a run", () => {
    expect(run("job", numbered(2000), 139, { signal: "SIGSEGV" }).display).toMatch(
      /^✗ job: cause not recognised \(exit 139, SIGSEGV\)/,
    );
  });
});

describe("describeCommand", () => {
  it.each([
    ["/usr/bin/check --fast", "check", "status"],
    ["CI=1 sudo -u build timeout -k 5 10m npx --yes check@2", "check", "status"],
    ["python3.12 -m check", "check", "status"],
    ["vcs -C elsewhere --no-pager diff main", "vcs", "content"],
    ["vcs commit -m diff", "vcs", undefined],
    ["cd app && check 2>&1 | show -n 50", "check", "status"],
    ["bash -lc 'check > out.txt'", "check", "status"],
    ["show a.js; check", "check", "content"],
    ["job <<END\nshow x\nEND", "job", undefined],
    ["check --format json", "check", "content"],
    ["job $(vcs diff --name-only) show", "job", undefined],
    ["A=(show b); [[ a == b || list == c ]] && (( show > 1 )) && job", "job", undefined],
    ["job --help", "job", "content"],
    ["env -i job private-argument", "env", undefined],
    ["", "output", undefined],
  ])("reads %j", (command, label, category) => {
    expect(describeCommand(command, registry)).toMatchObject({ label, category });
  });
});

describe("Registry", () => {
  const packOf = (found) => found.patterns.find(({ pattern }) => pattern.name === "tool").pack;

  it("puts a project over a user over a pack, in any order of loading", () => {
    const layered = new Registry().register(pack("mine", { name: "tool" }), "user");
    expect(packOf(layered.register(pack("theirs", { name: "tool" })))).toBe("mine");
    expect(packOf(layered.register(pack("ours", { name: "tool" }), "project"))).toBe("ours");
    expect(layered.issues.map(({ kind }) => kind)).toEqual(["overridden", "overridden"]);
  });

  it("reports two packs that define one pattern", () => {
    const found = new Registry([pack("first", { name: "tool" }), pack("second", { name: "tool" })]);
    expect(packOf(found)).toBe("first");
    expect(found.issues).toMatchObject([{ kind: "conflict", pack: "second" }]);
  });

  it.each([
    [{ ...pack("future"), apiVersion: 2 }, "api-version"],
    [pack("odd", { name: "tool", commands: 5 }), "invalid"],
    [null, "invalid"],
  ])("names and skips %j", (candidate, kind) => {
    expect(new Registry([candidate]).issues).toMatchObject([{ kind }]);
  });

  it("disables a pattern that breaks while reading, and still shows the error", () => {
    const rules = [{ kind: "noise", match: [{ regex: "(" }] }];
    const broken = new Registry([pack("odd", { name: "tool", commands: [["tool"]], rules })]);
    const result = classify(
      { command: "tool", exitCode: 1, output: `${numbered(400)}error: out of ink\n` },
      broken,
    );
    expect(result.notices).toEqual([expect.stringContaining("skipped pattern tool of odd")]);
    expect(result.display).toContain("out of ink");
  });
});
