import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compacted, ledgerAfter, sectionOf } from "./ledgers.js";
import { bash, call, edit, errands, read, reply, source, user } from "./sessions.js";

const excerptsAfter = async (...calls) => sectionOf(await ledgerAfter(...calls), "Excerpts");
const settings = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => `setting_number_${from + at} = True`).join("\n");
const excerpt = (label, text) => `${label}:\n\`\`\`\n${text}\n\`\`\``;

describe("excerpts", () => {
  test("follow reads and patches made through a polled shell", async () => {
    const ledger = await ledgerAfter(
      call("exec_command", { cmd: "sed -n '10,12p' tax.py" }, "Process running with session ID 7\nOutput:\n"),
      call(
        "write_stdin",
        { session_id: 7 },
        "Process exited with code 0\nOutput:\ndef tax_of(order):\n    return 1\n# end\n",
      ),
      call(
        "apply_patch",
        {
          input:
            "*** Begin Patch\n*** Update File: tax.py\n@@\n def tax_of(order):\n-    return 1\n+    return 2\n*** End Patch",
        },
        "Success.",
      ),
    );
    expect(ledger).toContain("tax.py, lines 10-12:\n```\ndef tax_of(order):\n    return 2\n# end\n```");
  });

  test("join the pages of a file, without the host's notes", async () => {
    const ledger = await ledgerAfter(
      call("read", { path: "a.py", limit: 2 }, "first_value = 1000\nsecond = 2\n\n[2 more lines in file]"),
      call("read", { path: "a.py", offset: 3 }, "third = 3\nfourth = 4"),
    );
    expect(ledger).toContain(
      "a.py, lines 1-4:\n```\nfirst_value = 1000\nsecond = 2\nthird = 3\nfourth = 4\n```",
    );
  });

  test("outlast a read that only says that the file is unchanged", async () => {
    const again = call("Read", { file_path: "cart.js" }, "File unchanged since last read.");
    expect(await ledgerAfter(read("cart.js", source("cart", 2)), again)).toContain(source("cart", 2));
  });

  test("say when a command may have changed the file", async () => {
    const ledger = await ledgerAfter(read("cart.js", source("cart", 2)), bash("sed -i s/a/b/ cart.js", ""));
    expect(ledger).toContain("(a later call may have changed it since)");
  });

  test("of a long file show the edited place", async () => {
    const ledger = await ledgerAfter(
      read("cart.js", source("cart", 200)),
      edit("cart.js", "order.total * 150 +", "order.net * 150 +"),
    );
    expect(sectionOf(ledger, "Excerpts")).toContain("order.net * 150 +");
  });

  test.each(["git stash", "git reset --hard", "git switch main", "git pull", "npx prettier --write ."])(
    "do not claim to show the file as it is after `%s`",
    async (command) => {
      const after = (last) =>
        excerptsAfter(
          read("cart.js", source("cart", 2)),
          edit("cart.js", "* 1 +", "* 7 +"),
          bash(last, "ok"),
        );
      expect(await after("git status")).not.toContain("may have changed");
      expect(await after(command)).toContain("may have changed");
    },
  );

  test("treat a path with backslashes and a drive letter as one with slashes", async () => {
    const excerpts = await excerptsAfter(
      read("C:\\shop\\cart.js", source("cart", 2)),
      edit("c:/shop/cart.js", "* 1 +", "* 7 +"),
    );
    expect(excerpts).toContain("export function cartStep1(order) {\n  return order.total * 7 +");
  });
});

describe("in a shell", () => {
  test("views that share an output are told apart by their lengths", async () => {
    const command = "sed -n '3,4p;8,9p' a.py && head -n 2 'my b.py'";
    const excerpts = await excerptsAfter(
      bash(command, [settings(3, 4), settings(8, 9), settings(21, 22)].join("\n")),
    );
    expect(excerpts).toContain(excerpt("a.py, lines 3-4", settings(3, 4)));
    expect(excerpts).toContain(excerpt("a.py, lines 8-9", settings(8, 9)));
    expect(excerpts).toContain(excerpt("my b.py, lines 1-2", settings(21, 22)));
  });

  test.each([
    ["matches alone", "grep -n setting a.py", "1:setting_number_1 = True\n2:setting_number_2 = True"],
    ["a filtered search", "grep -A 9 setting a.py | grep -v False", settings(1, 4)],
    ["views of which one ended early", "head -3 a.py && head -3 b.py", settings(1, 5)],
    ["a complaint", "cat a.py", "cat: a.py: No such file or directory"],
    [
      "a condensed display",
      "cat a.py",
      `${settings(1, 4)}\n9000 lines: pith recall kfzx39 [FROM-TO | WORDS]`,
    ],
    ["a substitution", "cat $(ls) ${", settings(1, 4)],
  ])("%s cannot be placed, and give no excerpt", async (_name, command, output) => {
    expect(await excerptsAfter(bash(command, output))).toBe("");
  });

  test("a file that is written and then run is known, and so is its failure", async () => {
    const command = `cat > check.py <<'EOF'\n${settings(1, 2)}\nEOF\npython check.py`;
    const ledger = await ledgerAfter(bash(command, "AssertionError: off by a cent", 1));
    expect(sectionOf(ledger, "Failures")).toContain("`python check.py` → exit 1");
    expect(ledger).toContain(excerpt("check.py, lines 1-2", settings(1, 2)));
  });

  test("a redirection may have changed the file", async () => {
    const excerpts = await excerptsAfter(read("a.py", settings(1, 3)), bash("python gen.py > a.py", ""));
    expect(excerpts).toContain("(a later call may have changed it since)");
  });
});

describe("when not all of a file fits, the excerpts hold", () => {
  const long = source("cart", 400);

  test("the place that the user has just named", async () => {
    const turns = [
      user("Look."),
      reply("", read("cart.js", long)),
      ...errands(70),
      user("Now fix cartStep317."),
    ];
    expect(sectionOf((await compacted(turns)).ledger, "Excerpts")).toContain("order.total * 317 +");
  });

  test("the other uses of a name that was just changed", async () => {
    const caller = long.replace("order.total * 288", "legacyDiscount(order) * 288");
    const rename = edit("rules.js", "function legacyDiscount(order)", "function discountFor(order)");
    expect(await excerptsAfter(read("cart.js", caller), rename)).toContain("legacyDiscount(order) * 288");
  });

  test("the lines that were read closely, though a script was written since", async () => {
    const excerpts = await excerptsAfter(
      read("a.py", settings(1, 2000)),
      bash("sed -n 1500,1520p a.py", settings(1500, 1520)),
      call("Write", { file_path: "reproduce.js", content: source("probe", 200) }, "Done."),
      bash("node reproduce.js", "wrong"),
    );
    expect(excerpts).toContain(settings(1500, 1520));
  });
});

test("after any reads and edits, each excerpt is what the file holds at the lines that it names", () => {
  const action = fc.record({
    kind: fc.constantFrom("view", "search", "numbered search", "edit", "insert"),
    at: fc.integer({ min: 0, max: 30 }),
    length: fc.integer({ min: 2, max: 12 }),
  });
  const property = fc.asyncProperty(
    fc.array(action, { minLength: 2, maxLength: 10, size: "max" }),
    async (actions) => {
      const file = settings(1, 80).split("\n");
      const calls = actions.map(({ kind, at, length }, turn) => {
        const lines = file.slice(at, at + length);
        const text = lines.join("\n");
        const added = [`added_in_turn_${turn} = "first"`, `added_in_turn_${turn} = "second"`];
        if (kind === "view") return bash(`sed -n ${at + 1},${at + length}p a.py`, text);
        if (kind === "search") return bash("grep -A 9 x a.py", text);
        if (kind === "numbered search")
          return bash(
            "grep -n -A 9 x a.py",
            lines.map((line, offset) => `${at + offset + 1}-${line}`).join("\n"),
          );
        file.splice(at, kind === "edit" ? length : 0, ...added);
        if (kind === "edit") return edit("a.py", text, added.join("\n"));
        return call("editor", { path: "a.py", insert_line: at, new_str: added.join("\n") }, "Done.");
      });
      const found = [...(await excerptsAfter(...calls)).matchAll(/^a\.py, (.*):\n```\n([^`]*)\n```/gm)];
      expect(found).not.toEqual([]);
      for (const [, label, text] of found) {
        const [, from, to] = /^lines (\d+)-(\d+)/.exec(label) ?? [];
        if (from) expect(text).toBe(file.slice(from - 1, to).join("\n"));
        else expect(file.join("\n")).toContain(text);
      }
    },
  );
  return fc.assert(property, { seed: 20, numRuns: Number(process.env.PROPERTY_RUNS ?? 40) });
});
