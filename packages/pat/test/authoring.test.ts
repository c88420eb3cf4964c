import { classify, describeCommand, explain, Registry } from "@pith/core";
import { compilePack } from "@pith/pat";
import {
  convertOoPattern,
  draftPattern,
  learnPattern,
  maskRecording,
  suggestFacts,
} from "@pith/pat/authoring";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const registryOf = (text) => new Registry([compilePack("test", [{ file: "test.pat", text }])]);
const repeat = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const word = (index) => `${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}item`;

describe("a draft", () => {
  function noiseIn(output, later = output, exitCode = 0) {
    const registry = registryOf(draftPattern("tool", { command: "tool", exitCode, output }));
    const { lines } = explain({ command: "tool", exitCode, output: later }, registry);
    return lines.filter(({ rule }) => rule?.kind === "noise").length;
  }

  test.each([
    ["numbers", (n) => `[${n}/90] step ${n} took 0.${n}s`],
    ["names", (n) => `   Linking ${word(n)} v1.${n}.0`],
    ["a varying number of words", (n) => `case ${`${word(n)} `.repeat(1 + (n % 3))}... fine`],
    ["quotes, braces and backslashes", (n) => `{"event": "copied", "to": "C:\\\\${word(n)}"} \\`],
    ["only an ending in common", (n) => `test/${word(n % 7)}.c:${n}:test_${word(n)}:PASS`],
  ])("calls repeated lines noise, with %s", (_kind, line) => {
    expect(noiseIn(`starting up\n${repeat(90, line)}all done\n`)).toBe(90);
  });

  test("keeps a status as text, so that a status it has not seen is not noise", () => {
    const output = repeat(90, (n) => `case ${word(n)} ${n % 2 ? "fine" : "cached"}`);
    expect(noiseIn(output)).toBe(90);
    expect(noiseIn(output, "case other BROKEN\n")).toBe(0);
  });

  test("proposes no shape that also matches an error", () => {
    const output = `${repeat(90, (n) => `worker: ${word(n)} ${word(n + 1)}`)}worker: error: full\n`;
    expect(noiseIn(output, output, 1)).toBe(0);
  });

  test("leaves its rules off when the repeated lines may be why the run failed", () => {
    const output = repeat(90, (n) => `${word(n)} is too wide`);
    expect(noiseIn(output, output, 1)).toBe(0);
    expect(draftPattern("tool", { command: "tool", exitCode: 1, output })).toMatch(
      /# noise +"{:word} is too wide"/,
    );
  });

  test("quotes the tool's totals", () => {
    const output = `${repeat(400, (n) => `fine ${word(n)}`)}400 passed, 0 failed in 1.5s\n`;
    const run = { command: "tool", exitCode: 0, output };
    expect(classify(run, registryOf(draftPattern("tool", run))).display).toContain("✓ tool: 400 passed\n");
  });

  test.each([
    ["./bin/tool check --fast", "tool check", "tool build"],
    ["CI=1 npx tool", "tool", "npx other"],
    ["npm run lint", "npm run lint", "npm run build"],
    ["node scripts/check.js", "node ./scripts/check.js 2", "node other.js"],
    ["sh -c 'cd app && tool check 2>&1 | tail'", "tool check", "sh -c ls"],
    ["npx --yes tool check", "tool check", "npx other"],
    ["sudo -u ci timeout -s KILL 60 ./tool", "tool", "sudo other"],
    ["python3 -u scripts/check.py", "python3 scripts/check.py", "python3 other.py"],
    ["make -j4 check", "make check", "make install"],
    ["./prepare && tool check", "tool check", "./prepare"],
    ["'./my tool' check", "'my tool' check", "my"],
  ])("of %s applies to %s, and not to %s", (command, same, other) => {
    const registry = registryOf(draftPattern("tool", { command, exitCode: 0, output: "x\n" }));
    const applies = (line) => describeCommand(line, registry).patterns.length > 0;
    expect([command, same, other].map(applies)).toEqual([true, true, false]);
  });

  test("compiles, whatever was run and printed", () => {
    const piece = fc.oneof(fc.string(), fc.constantFrom("{a}", "\\", '"', "1.2.3", "3 passed", " ", "é"));
    const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
    const property = fc.property(text, text, text, (command, start, end) => {
      const output = repeat(6, (n) => `${start} ${word(n)} ${end}`);
      expect(registryOf(draftPattern("tool", { command, exitCode: 0, output })).issues).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test.each([
  ["test/cart.c:12:test_adds_tax:FAIL: Expected 3 Was 4", ["test_adds_tax", "cart.c:12", "Expected 3 Was 4"]],
  ["FAIL the cart is empty", ["the cart is empty"]],
  ["BROKE XLVIII", ["XLVIII"]],
  ["tool: error: the lock file is out of date", ["the lock file is out of date"]],
])("the facts of %j are its names, places and values", (line, facts) => {
  const output = `${repeat(9, (n) => `fine ${word(n)}`)}${line}\n`;
  expect(suggestFacts({ command: "tool", exitCode: 1, output }, output)).toEqual(facts);
});

test.each([
  ["in /home/al/app and /home/al.", "in /home/user/app and /home/user."],
  ["file:///home/al/a -I/home/al/b", "file:///home/user/a -I/home/user/b"],
  ["/home/alice /srv/home/al", "/home/alice /srv/home/al"],
  ["\x1b[1m/home/al\x1b[0m password=\x1b[31mhunter22\x1b[0m", "/home/user password=[masked]"],
  ["signed with correct-horse, verbose: true", "signed with [masked], verbose: true"],
])("masking turns %j into %j", (text, expected) => {
  const surroundings = {
    homes: ["/home/al/", "/"],
    env: { SIGNING_KEY: "correct-horse", USE_TOKEN: "true" },
  };
  expect(maskRecording({ command: text, exitCode: 0, output: text }, surroundings)).toMatchObject({
    command: expected,
    output: expected,
  });
});

describe("a learned pattern", () => {
  const failure = "FAIL totals are summed (12 ms)\n  AssertionError: expected 41 to equal 42\n";
  const output = `${repeat(5000, (n) => `fine ${word(n)}`)}${failure}${repeat(5000, (n) => `fine ${n}`)}`;
  const examples = [{ name: "one", command: "tool", exitCode: 1, output, facts: [] }];

  async function faultsOf(rules, heading = "pattern tool { command tool") {
    const faults = [];
    const ask = async () => `${heading}\n noise "fine {:word}"\n ${rules}\n}`;
    const onRejected = (found) => faults.push(...found);
    const source = await learnPattern({ name: "tool", examples, tries: 1, ask, onRejected });
    expect(source === undefined).toBe(faults.length > 0);
    return faults.join("\n");
  }

  test("may read an error line into fields", async () => {
    expect(await faultsOf('problem "FAIL {name} ({:int} ms)" indented')).toBe("");
  });

  test.each([
    ['problem "FAIL {name} ({message})" indented { drop "  {...}" }', "loses this error line: Assert"],
    [
      'problem "FAIL {name} ({:int} ms)" indented { find "  {message}: expected {:int} to equal {:int}" }',
      "41",
    ],
    ['problem "FAIL {name}" indented\n check count(problem) == 2', "does not hold: count(problem) is 1"],
    ['problem "FAIL {name}" indented\n detect "{...}"', "leave out `detect`"],
    ['problem "FAIL {name}" indented\n command *', "spells out its program"],
    ['problm "FAIL {name}"', "did you mean `problem`?"],
  ])("is rejected for %j", async (rules, fault) => {
    expect(await faultsOf(rules)).toContain(fault);
  });

  test("must have the name that was asked for, and apply to the command", async () => {
    expect(await faultsOf("", "pattern generic { command tool")).toContain("named tool");
    expect(await faultsOf("", "pattern tool { command other")).toContain("does not apply");
  });

  test("is asked for with a bounded excerpt that holds the error", async () => {
    let request = "";
    const ask = async (_instructions, turns) => {
      request = turns[0].content;
      return "";
    };
    await learnPattern({ name: "tool", examples, tries: 1, ask });
    expect(request).toContain(failure);
    expect(request.length).toBeLessThan(output.length / 2);
  });
});

describe("an oo pattern", () => {
  const convert = (text) => convertOoPattern("tool", { file: "tool.toml", text });
  const filler = repeat(1200, (n) => `handling ${word(n)}`);
  const display = (sections, output, exitCode) => {
    const { source, omissions } = convert(`command_match = "^tool"\n${sections}`);
    expect(omissions).toEqual([]);
    return classify({ command: "tool", exitCode, output: filler + output + filler }, registryOf(source))
      .display;
  };

  test.each([
    [String.raw`\bgo\s+vet\b`, "go vet", true],
    [
      String.raw`(?:^|\s)(?:npm|pnpm) (run )?lint$`,
      "npm lint | npm run lint | pnpm lint | pnpm run lint",
      true,
    ],
    [String.raw`^\./gradlew?\s`, "gradle | gradlew", true],
    [String.raw`(?i)python\d*\s+-m\s+tox`, "python* -m tox", false],
    [String.raw`\bmvn\b.*\bverify\b`, "mvn verify", false],
  ])("for %s is for %s", (regex, command, isExact) => {
    const { source, omissions } = convert(`command_match = '${regex}'`);
    expect(source).toContain(`command  ${command}\n`);
    expect(omissions.length === 0).toBe(isExact);
  });

  test("keeps its summary", () => {
    const success = `[success]
pattern = '(?i)shipped (?P<count>[[:digit:]]+)/\\d+ to (?<place>\\S+), (?P<warning>\\d+) odd'
summary = '[{count}] "sent" to {place} ({warning}) {other}'`;
    expect(display(success, "Shipped 3/4 to port, 0 odd\n", 0)).toMatch(
      /^✓ tool: \[3] "sent" to port \(0\) \{other}\n/,
    );
  });

  test.each([
    ['[success]\nstrategy = "grep"\ngrep = "^(?P<what>KEEP)"', 0],
    ['[failure]\nstrategy = "Grep"\ngrep = "KEEP|nothing"', 1],
    ['[failure]\nstrategy = "between"\nstart = "{go"\nend = \'"stop\'', 1],
  ])("keeps the lines that %j asks for", (section, exitCode) => {
    expect(display(section, '{go\nKEEP this\n"stop\n', exitCode)).toContain("KEEP this");
  });

  test.each([
    [
      '[success]\nstrategy = "head"\nlines = 5',
      "[success] strategy head: a pattern cannot ask for a head of 5",
    ],
    ["[failure]", "[failure] strategy tail"],
    ['[success]\npattern = "(?s).*"\nsummary = ""', "only from a line of totals"],
    ["[success]\npattern = 'a\\nb'\nsummary = 'x'", "spans lines"],
    ["[success]\npattern = '(?s)a.*b'\nsummary = 'x'", "spans lines"],
    ["[failure]\nstrategy = 'grep'\ngrep = '(a+)+b'", "repeats a repeat"],
    ["[failure]\nstrategy = 'grep'\ngrep = '\\p{Lu}'", "no \\p"],
    ["[failure]\nstrategy = 'between'\nstart = 'a'", "it has no `end`"],
    ["[failure]\nstrategy = 'middle'", "no such strategy"],
    ["colour = true", "colour: oo has no such key"],
  ])("says that it cannot carry over %j", (section, reason) => {
    const { source, omissions } = convert(`command_match = "^tool"\n${section}`);
    expect(omissions).toEqual([expect.stringContaining(reason)]);
    expect(source).toContain(reason);
  });

  test.each([
    ["command_match = ", "tool.toml:1:"],
    ["[success]", "command_match"],
    ['command_match = ".*"', "it names no program"],
  ])("%j is refused", (text, message) => {
    expect(() => convert(text)).toThrow(message);
  });

  test("reads the same with a BOM and CRLF", () => {
    const text = 'command_match = "^tool"\n\n[failure]\nstrategy = "grep"\ngrep = "x"\n';
    expect(convert(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(convert(text));
  });
});
