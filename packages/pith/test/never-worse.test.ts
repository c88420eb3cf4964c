// The ways in which a display could be worse than the output itself, read with every official pack.
import { classify, Registry } from "@pith/core";
import { describe, expect, it } from "vitest";
import { officialPacks } from "./official-packs.js";

const registry = new Registry(officialPacks.map(({ pack }) => pack));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const word = (number) => `z${String(number).replace(/\d/g, (digit) => "ghijklmnop"[digit])}`;
const run = (command, exitCode, ...lines) =>
  classify({ command, exitCode, output: `${lines.flat(2).join("\n")}\n`, runId: "k3" }, registry);

function expectCondensed({ whole, display }, ...facts) {
  expect(whole).toBe(false);
  for (const fact of facts) expect(display).toContain(fact);
}

const pytest = (reports, totals) => [
  "============================= test session starts ==============================",
  times(100, (n) => `test_till.py::test_${word(n)} PASSED                                   [ 50%]`),
  reports,
  `========================= ${totals} in 0.10s =========================`,
];
const failures = (...reports) => [
  "=================================== FAILURES ===================================",
  ...reports.flatMap(([name, ...lines]) => [
    `_________________________________ ${name} __________________________________`,
    ...lines,
    "",
    "test_till.py:9: AssertionError",
  ]),
];
const oneFailure = (...lines) => pytest(failures(["test_rounds", ...lines]), "1 failed, 100 passed").flat();
const failedPytest = oneFailure("E       assert 267 == 268");
const passedPytest = pytest([], "100 passed").flat();
const chatter = (count) => times(count, (n) => `copying ${word(n)} to the shelf ${word(n % 9)}`);
const typeErrors = (count) =>
  times(
    count,
    (n) => `src/till.ts(${n},1): error TS2339: Property '${word(n)}' does not exist on type 'Order'.`,
  );

describe("a success with no summary", () => {
  const timed = (count) => times(count, (n) => `2026-05-01 10:00:00 INFO epoch ${n} loss 0.${1000 + n}`);

  it.each([
    ["rows with a time", "python train.py", timed(600)],
    [
      "a listing with empty cells",
      "kubectl get pvc",
      times(400, (n) => `data-${n}   ${n === 70 ? "     " : "Bound"}   a  b`),
    ],
    ["repeated keys", "./query", `[${times(400, (n) => `{"id":${n},"id":${n + 9000}}`)}]`],
  ])("is whole while it fits: %s", (_, command, lines) => {
    expect(run(command, 0, lines).whole).toBe(true);
  });

  it("keeps its last lines past the cap", () => {
    expectCondensed(run("python train.py", 0, timed(3000)), "epoch 1 ", "epoch 3000 ");
  });

  it("is no table past the cap where a key is repeated", () => {
    const rows = times(2000, (n) => `{"name":"order${n}","name":"customer${n}"},`);
    expectCondensed(run("./query", 0, "[", rows, "{}]"), '"name":"order1","name":"customer1"');
  });
});

it("a failure that no pack explains is whole, unless the display is under half its size", () => {
  expect(run("./sync", 1, chatter(150), "gave up").whole).toBe(true);
  expectCondensed(
    run(
      "./sync",
      1,
      times(700, (n) => `copied file ${n}`),
      "error: disk full",
    ),
    "disk full",
  );
});

describe("the odd one out", () => {
  const jobs = times(900, (n) => ({ id: n, state: n === 444 ? "parked" : "ok", name: `job-${n}` }));
  const services = Object.fromEntries(
    times(900, (n) => [`svc-${n}`, { replicas: 3, ready: n === 555 ? 0 : 3 }]),
  );

  it.each([
    ["objects under their names", JSON.stringify(services), "svc-555"],
    ["the same, indented", JSON.stringify(services, null, 2), "svc-555"],
    ["numbers", JSON.stringify(times(9000, (n) => (n === 5000 ? 0.25 : 200.5 + (n % 7)))), ".[4999] is 0.25"],
    ["records in a string", JSON.stringify({ result: JSON.stringify(jobs) }), '"state":"parked"'],
  ])("is shown in JSON past the cap: %s", (_, output, fact) => {
    expectCondensed(run("curl -s localhost", 0, output), fact);
  });

  it.each([9, 14])("is shown where there are %i of them", (count) => {
    const isOdd = (n) => n % 100 === 0 && n > 500 && n <= 500 + count * 100;
    const { display } = run(
      "./jobs",
      1,
      times(3000, (n) => `job ${n} ended with code ${isOdd(n) ? 137 : 0}`),
    );
    expect(display.match(/code 137/g)).toHaveLength(count);
  });
});

describe("which and where", () => {
  it("a shown line brings its heading", () => {
    const file = (name, ...last) => [`checking ${name}`, times(400, (n) => `    row ${n} is in order`), last];
    const result = run(
      "./check",
      1,
      file("menu"),
      file("hours", "    error: closes before it opens"),
      file("staff"),
    );
    expect(result.display).toMatch(/checking hours\n.*\n(?:.*\n){0,20} {4}error: closes/);
  });

  it("each kind of finding is shown once", () => {
    const finding = (n) => (n % 400 === 200 ? "Stricture is off" : `Routine "${word(n)}" has no return`);
    expectCondensed(
      run(
        "critic lib",
        2,
        times(1200, (n) => `lib/Till.pm: ${finding(n)} at line ${n}`),
      ),
      "Stricture",
    );
  });
});

describe("what was asked for is shown", () => {
  const cargo = (...lines) => [
    "running 201 tests",
    ...times(200, (n) => `test ${word(n)}_adds_up ... ok`),
    ...lines,
    "test result: ok. 200 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out",
  ];
  const passes = [
    "==== PASSES ====",
    "____ test_rate ____",
    "---- Captured stdout call ----",
    "rate is 0.19",
  ];

  it.each([
    ["pytest -rP", pytest(passes, "100 passed"), "test_rate ____\nrate is 0.19"],
    ["pytest -rx", pytest(["XFAIL test_till.py::test_yen - no cents"], "100 passed, 1 xfailed"), "no cents"],
    [
      "pytest -o log_cli=1",
      pytest(["test_till.py::test_logs ", "---- live log call ----", "INFO opened"], "100 passed"),
      "test_logs",
    ],
    [
      "cargo test -- --show-output",
      cargo("successes:", "", "---- rate stdout ----", "rate is 0.19", ""),
      "rate is 0.19",
    ],
    ["cargo test", cargo("test pays ... ignored, needs a bank"), "needs a bank"],
    [
      "mocha",
      [times(300, (n) => `    ✔ adds ${word(n)} up`), "    ✔ exports (161ms)", "  301 passing (1s)"],
      "161ms",
    ],
    [
      "vite build",
      [times(150, (n) => `dist/${word(n)}.js   ${n}.25 kB │ gzip: 1.00 kB`), "✓ built in 2s"],
      "75.25 kB",
    ],
  ])("by %s", (command, lines, fact) => {
    expect(run(command, 0, lines).display).toContain(fact);
  });
});

describe("the first line opens with what failed", () => {
  const hook = (name, ...lines) => [
    `${name.padEnd(60, ".")}Failed`,
    `- hook id: ${name}`,
    "- exit code: 1",
    "",
    ...lines,
  ];

  it.each([
    [
      "mvn verify",
      [
        "[INFO] Tests run: 120, Failures: 0, Errors: 0, Skipped: 0",
        "[ERROR] /shop/Till.java:[14,9] incompatible types",
        "[INFO] BUILD FAILURE",
      ],
      /^✗ \w+: first error at \/shop\/Till.java:14; maven: 120 passed/,
    ],
    [
      "pip install . && ./till",
      ["Successfully installed till-1.0", "Segmentation fault"],
      /^✗ till: Segmentation fault/,
    ],
    [
      "cmake -B out && out/till",
      [
        "-- Build files have been written to: /out",
        "==1==ERROR: AddressSanitizer: heap-use-after-free",
        "    #0 0x1 in add /shop/till.c:4",
      ],
      /^✗ till: first error at \/shop\/till.c:4/,
    ],
    [
      "git commit",
      [hook("spell", "teh"), hook("links", "404"), hook("size", "big")],
      /^✗ steps "spell", "links", "size" failed/,
    ],
    [
      "./ci",
      [
        "##[group]Run set +e",
        "set +e",
        "echo go",
        "make docs",
        "shell: bash",
        "##[endgroup]",
        "##[error]Process completed with exit code 2.",
      ],
      /^✗ step "make docs" failed/,
    ],
    ["cppcheck src", ["src/till.c:4:9: error: Array index out of bounds [arrayIndex]"], /^✗ cppcheck: /],
  ])("after %s", (command, lines, expected) => {
    expect(run(command, 1, lines).headline).toMatch(expected);
  });
});

describe("a pack's confidence hides nothing", () => {
  const crash = [
    "Fatal Python error: Segmentation fault",
    "",
    '  File "/shop/test_bank.py", line 7 in test_pays',
  ];

  it("of a later tool's crash", () => {
    expectCondensed(
      run("./ci", 139, typeErrors(30), chatter(900), crash),
      "TS2339",
      "Segmentation",
      "test_pays",
    );
  });

  it("of a crash in the middle of a long log", () => {
    expectCondensed(
      run("./ci", 1, chatter(9000), crash, chatter(9000), failedPytest),
      "Segmentation",
      "test_pays",
    );
  });

  it("of a later step that fails too", () => {
    const step = (command, lines) => [`$ ${command}`, ...lines, `The command "${command}" exited with 1.`];
    const later = step("./links", [...chatter(600), "menu.md points to a page that is gone"]);
    expectCondensed(run("./ci", 1, step("pytest", failedPytest), later), "267 == 268", "page that is gone");
  });

  it("of a line that it calls noise", () => {
    const line = "npm info run failed: Error: the licence has expired";
    expectCondensed(run("npm test", 1, failedPytest, line), "267 == 268", line);
  });
});

describe("values are exact", () => {
  it("in a quoted line, and at the end of a line", () => {
    const lines = [
      '>       assert pad("ok") == "   ok   "',
      "E       assert 1 == 2",
      "E         - Usage:",
      "E         + Usage: ",
    ];
    expectCondensed(run("pytest", 1, oneFailure(...lines)), '"   ok   "', "+ Usage: \n");
  });

  it("at the end of a long message, whose cut is marked", () => {
    const message = `E       AssertionError: ${"<li>row</li>".repeat(220)} lacks WANTED`;
    expect(run("pytest", 1, oneFailure(message)).display).toMatch(/…\[cut\]….* lacks WANTED\n/);
  });

  it("in two errors that start alike", () => {
    const start = `request to https://bank.test/${"accounts/".repeat(12)} failed:`;
    const result = run("pytest", 1, oneFailure(`E       ${start} timeout`), `${start} FATAL bad certificate`);
    expectCondensed(result, "timeout", "bad certificate");
  });
});

it("a test's own frame is never a library's", () => {
  const { problems } = run(
    "mvn test",
    1,
    "[ERROR] org.apache.shop.TillTest.rounds -- Time elapsed: 0.01 s <<< FAILURE!",
    "java.lang.AssertionError: no",
    "\tat org.apache.commons.Check.that(Check.java:3)",
    "\tat org.apache.shop.TillTest.rounds(TillTest.java:847)",
  );
  expect(problems).toMatchObject([{ file: "TillTest.java", line: 847 }]);
});

describe("many failures", () => {
  it("with one cause are counted, under their message", () => {
    const reports = times(559, (n) => [`test_${word(n)}`, "E       NameError: no till"]);
    const result = run(
      "pytest",
      1,
      pytest(failures(...reports, ["test_odd", "E       KeyError: 7"]), "560 failed"),
    );
    expectCondensed(result, "NameError: no till ×559", "KeyError: 7");
    expect(result.display.length).toBeLessThan(1000);
  });

  it("that all differ get a line each", () => {
    const result = run(
      "tsc",
      2,
      typeErrors(56),
      times(900, (n) => `10:00:00 - Building project '${word(n)}'...`),
    );
    expectCondensed(result, ...times(56, (n) => `till.ts:${n} TS2339 Property '${word(n)}'`));
  });
});

it("lines that BuildKit prints again count once", () => {
  const lines = [...chatter(30), ...typeErrors(3)].map((line) => `4.10 ${line}`);
  const { problems } = run(
    "docker build .",
    1,
    lines.map((line) => `#8 ${line}`),
    "------",
    lines.slice(-3),
    "------",
  );
  expect(problems).toMatchObject(times(3, () => ({ file: "src/till.ts", count: 1 })));
});

it.each(["sed -i s/a/b/ a.py &&", "cat > a.py <<END\nb\nEND\n", "cp a b;", "ls &&"])(
  "a test after %j is shown as the test alone",
  (edit) => {
    for (const [exitCode, lines] of [
      [1, failedPytest],
      [0, passedPytest],
    ]) {
      const [alone, after] = ["pytest", `${edit} pytest`].map((command) => run(command, exitCode, lines));
      expect(after.headline).toBe(alone.headline);
      expect(after.display.length).toBeLessThan(alone.display.length + 200);
    }
  },
);

describe("cuts", () => {
  it("in a diff fall between hunks, and it resumes with its file", () => {
    const hunk = (n) => [
      `@@ -${n}00,9 +${n}00,9 @@`,
      ...times(18, (row) => `${"-+"[row % 2]}the text of row ${row}`),
    ];
    const file = (n) => [
      `diff --git a/${word(n)} b/${word(n)}`,
      `--- a/${word(n)}`,
      `+++ b/${word(n)}`,
      ...times(40, hunk).flat(),
    ];
    const { parts } = run("git diff", 0, times(3, file));
    const excerpts = parts.filter(({ kind }) => kind === "excerpt");
    expect(excerpts.length).toBeGreaterThan(1);
    for (const { lines } of excerpts) {
      expect(lines[0]).toMatch(/^(?:diff --git|@@) /);
      expect(lines.at(-1)).toMatch(/row 18$|^(?:diff|\+\+\+) /);
    }
    expect(excerpts.flatMap(({ lines }) => lines)).toContain(file(3)[0]);
  });

  it.each([
    [(n) => `C:\\shop\\till${n >> 3}.cs:${n}: var total = Round(order);`, "C:\\shop\\till0.cs"],
    [(n) => `2026-05-01T10:00:${n} the till was opened again`, "2026-05-01T10:00:1 "],
  ])("leave a path or a time whole", (row, fact) => {
    expectCondensed(run("rg Round", 0, times(1500, row)), fact);
  });
});

it("the notation needs no legend", () => {
  const report = [
    "E       KeyError: 7",
    "test_till.py:20: in test_a",
    "till.py:31: in total",
    "till.py:44: in rate",
  ];
  const { display } = run(
    "pytest",
    1,
    pytest(failures(["test_a", ...report], ["test_b", ...report]), "2 failed, 100 passed"),
  );
  expect(display).toMatch(/^KeyError: 7 ×2.*\n {2}called from .*\n {2}in test_a, test_b /m);
  expect(display.match(/^\[… /gm)).toHaveLength(1);
  expect(display).not.toMatch(/ < |excerpt/);
});
