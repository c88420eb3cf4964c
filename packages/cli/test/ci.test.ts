import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, filesUnder, sandbox, UNTIL_GO } from "./sandbox.js";

const PATTERN = `pattern lint {
  command lint
  noise   "checked {...}"
  problem "bad {file:path}:{line:int} {message}"
  tally   "{failed:int} bad"
  check   count(problem) == sum(failed)
  summary "{sum(failed)} bad"
}`;
const CHECKED = "checked one more file of the shop\n".repeat(400);
const FAILING = `${CHECKED}bad src/cart.js:7 the total is 100% wrong\nbad till.js:2 no till\n2 bad\n`;

/** A job whose tool `lint` prints `output`, in the folder `web` of a repository. */
function job(output: string | Buffer, status = 1) {
  const box = sandbox();
  box.write(join(box.home, ".config/pith/patterns/lint.pat"), PATTERN);
  box.write(join(box.root, "bin/lint"), `#!/bin/sh\ncat "${box.root}/output"\nexit ${status}\n`, 0o755);
  box.write(join(box.root, "output"), output);
  for (const file of ["web/src/cart.js", "web/lib/till.js"]) box.write(file, "");
  const summary = box.write(join(box.root, "summary"), "");
  const github = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: box.project, GITHUB_STEP_SUMMARY: summary };
  const lint = (env = {}) => box.pith(["--ci", "lint"], { env, cwd: join(box.project, "web") });
  return { ...box, lint, github, summary: () => readFileSync(summary, "utf8") };
}

/** The lines that GitHub's runner would obey. It also knows an older form, anywhere in a line. */
function commandsIn(log: string) {
  const commands: string[] = [];
  let resume: string | undefined;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const token = /^::stop-commands::(.+)/.exec(line)?.[1];
    if (resume) resume = line === resume ? undefined : resume;
    else if (token) resume = `::${token}::`;
    else if (/^\s*::|##\[/.test(line)) commands.push(line);
  }
  expect(resume).toBeUndefined();
  return commands;
}

test("the log has the whole output, and then a display that points to no stored run", async () => {
  const box = job(FAILING, 3);
  const { stdout, status } = await box.lint();
  expect(status).toBe(3);
  expect(stdout.startsWith(FAILING)).toBe(true);
  expect(stdout.slice(FAILING.length)).toMatch(/^✗ lint: 2 bad \(exit 3\)\n[\s\S]*the total is 100% wrong/);
  expect(stdout).not.toContain("pith recall");
  expect(await box.json(["runs", "--all"])).toEqual([]);
});

test("the output comes while the command runs, into a file too", async () => {
  const box = sandbox();
  box.write("job", `echo started; ${UNTIL_GO}`);
  const log = box.write("log", "");
  const done = box.sh("pith --ci sh job > log");
  await eventually(() => readFileSync(log, "utf8")).toBe("started\n");
  box.write("go", "");
  expect((await done).status).toBe(0);
});

test("short output is its exact bytes, once", async () => {
  const output = Buffer.from("caf\xe9\r\n\x1b[32mfine", "latin1");
  expect((await job(output, 0).lint()).bytes).toEqual(output);
});

test("a long output leaves no file behind", async () => {
  const box = job(CHECKED.repeat(1300) + FAILING);
  expect((await box.lint()).stdout).toContain("✗ lint: 2 bad");
  expect(filesUnder(box.root).filter((path) => path.endsWith(".run"))).toEqual([]);
});

test.each([
  [["--ci", "no-such-tool"], 127, "command not found"],
  [["--ci"], 2, "takes a command"],
  [["--ci", "--json", "make"], 2, "no other option"],
])("pith %j fails with its cause", async (args, status, cause) => {
  expect(await sandbox().pith(args)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

describe("on GitHub Actions", () => {
  test("the output is folded, each problem is annotated in the repository, and the summary is written", async () => {
    const box = job(FAILING);
    await box.sh("git init -q && git add .");
    const { stdout } = await box.lint(box.github);
    expect(commandsIn(stdout)).toEqual([
      "::group::Output of lint",
      "::endgroup::",
      "::error file=web/src/cart.js,line=7::the total is 100%25 wrong",
      "::error file=web/lib/till.js,line=2::no till",
    ]);
    const [folded, after] = stdout.split("::endgroup::");
    expect(folded).toContain(FAILING);
    expect(after).toContain("✗ lint: 2 bad");
    expect(box.summary()).toMatch(/^\n```text\n✗ lint: 2 bad[\s\S]*no till[\s\S]*\n```\n$/);
  });

  test("text from the output stays text", async () => {
    const lookalikes = "::endgroup::\n::error::made up\nsee ##[error]this\n````\n";
    const box = job(`${CHECKED}${lookalikes}bad src/cart.js:7 \`\`\`\` <b>%0A::warning::no\n1 bad`);
    const { stdout } = await box.lint(box.github);
    expect(stdout).toContain(lookalikes);
    expect(commandsIn(stdout)).toEqual([
      "::group::Output of lint",
      "::endgroup::",
      "::error file=web/src/cart.js,line=7::```` <b>%250A::warning::no",
    ]);
    expect(box.summary().match(/^`{5}/gm)).toHaveLength(2);
  });

  test("a secret that the command asks to mask is masked before it is printed", async () => {
    const box = job("::add-mask::hunter2\nlogged in with hunter2\n", 0);
    const { stdout } = await box.lint(box.github);
    expect(commandsIn(stdout.slice(0, stdout.indexOf("hunter2") + 7)).at(-1)).toBe("::add-mask::hunter2");
  });

  test("a short failure is shown outside the fold", async () => {
    const box = job("it broke\n");
    expect((await box.lint(box.github)).stdout.split("::endgroup::")[1]).toContain("it broke");
  });
});

test("on GitLab the output is in a collapsed section, and the display after it", async () => {
  const { stdout } = await job(FAILING.trimEnd()).lint({ GITLAB_CI: "true" });
  const marks =
    /^section_start:\d+:([\w.-]+)\[collapsed=true\]\rOutput of lint\n([^\r]*)section_end:\d+:\1\r\n✗ lint/;
  expect(marks.exec(stdout.replaceAll("\x1b[0K", ""))?.[2]).toBe(FAILING);
});
