// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are shell lines
import { conformance } from "@baluster/testkit";
import { toolParams } from "@baluster/tool-params";
import { describe, expect, test } from "vitest";
import { shellCommand } from "./index.js";
import { CASES, verdict } from "./testing/verdicts.js";

const rule = shellCommand({ commands: ["git status", "git log", "ls", "grep", "wc", "export"] });
const run = (line: string) => ({ id: "1", name: "run", args: { line } });

conformance(test, {
  guard: () => toolParams({ tools: { run: { line: rule } } }),
  repetitive: ["ls;", "ls|", "(", "{", "[", "$(", '"'],
  examples: [
    { value: run("ls | wc -l"), action: "allow" },
    { value: run("touch payroll"), action: "block", sensitive: ["touch", "payroll"] },
    { value: run("ls ;; payroll"), action: "block", sensitive: [";;", "payroll"] },
  ],
});

test.each(CASES)("$id", async ({ options, value, allowed }) => {
  expect((await verdict(shellCommand(options), value)) === "allow").toBe(allowed);
});

test.each([
  "  git \t status  ",
  "'git' \"sta\"tus",
  "\\ls",
  "ls; git status || ls && ls;",
  "ls & wc",
  "! grep -q a b",
  "(ls; ls) | wc",
  "{ ls; ls; } 2>&1 | wc",
  "ls |\n  wc \\\n  -l",
  "ls # $(touch x) > y",
  "ls a#b ~ ~/src src/{a,b}.ts f{1..3} [ab]?.txt 'résumé 1.pdf'",
  "git log HEAD~3..HEAD^ @{u} --since=yesterday",
  "grep a=b if then done",
  'grep "end$" end$ \\$HOME \'${a} `b`\' "\\`"',
  "grep $'\\t' a",
  "grep \\$[a] \"\\$[\" '$[' a",
  "grep 'it'\\''s' \"two\nlines\"",
  "grep '>' \\> \"<(a)\"",
  "ls 2>&1 | wc >&2",
  "ls 2>/dev/null </dev/null",
  "ls a &>/dev/null",
])("allows %j", async (line) => {
  expect(await verdict(rule, line)).toBe("allow");
});

const REFUSED = {
  "list of allowed commands": [
    ...["git", "git statusx", "git -C a status", "'git status'", "LS", "/bin/ls", "l?", "{ls,a}", "git st*"],
    ...["ls & touch x", "ls |& touch x", "(touch x)", "{ touch x; }", "! touch x", "env ls", "ls\u00a0-l"],
    ...["ls a#b; touch x", "ls # a \\\ntouch x", 'ls "a\\\\"; touch x #"', "ls \\'; touch x #'", "l\\\nsblk"],
  ],
  "variable or a substitution": [
    ...[
      "ls `ls`",
      'ls "`ls`"',
      "ls \"'$(ls)'\"",
      "ls ${A}",
      'ls "$1"',
      "ls $?",
      "ls $((1))",
      "ls $[1]",
      "ls >(wc)",
    ],
    ...["ls [$A]", "ls {a,$(ls)}", "ls {$,}HOME", "ls {Z..a}", "ls $\\\nHOME", 'ls "$\\\nHOME"'],
  ],
  "hold a variable": ["ls $[", "ls $[ # a", "ls 'a'$[", 'ls "$["', "ls *$[a"],
  "complete shell command": ["ls (", "ls (a; ls", "ls \\\n(a", "ls 2\\\n>/dev/null", "ls {a\\\n}>&1"],
  assign: ["A=1", "A=1; ls", "A+=1 ls", "A=(1) ls", "export A=1"],
  redirect: [
    ...[
      "ls >> a",
      "ls >| a",
      "wc < a",
      "ls <> a",
      "ls &> a",
      "ls >& a",
      "> a",
      "> a ls",
      "(ls) > a",
      "ls >1",
    ],
    ...[
      "ls >/dev/null/a",
      "ls >/dev/null >a",
      "ls >&3",
      "ls {a}>&1",
      "git 02>&1 status",
      "ls >$A",
      "ls >$'/dev/null'",
    ],
  ],
  "simple commands": [
    ...["if ls; then ls; fi", "for a in b; do ls; done", "while ls; do ls; done", "ls() { ls; }", "time ls"],
    ...["[[ a ]]", "((ls))", "coproc ls", "wc <<< a", "ls !(a)", 'ls $"a"'],
  ],
  complete: ["", " \n", "# ls", "ls &&", "ls |", "; ls", "ls )", "ls 'a", 'ls "a', "(ls", "#!/bin/a\nls"],
  "control characters": ["ls\0", "ls \rtouch x", "ls \x15touch x"],
  // Bash would run only ls here, and sh more.
  '"&>"': ["ls &>/dev/null touch x"],
  "$'…'": ["ls $'\\'; touch x #'"],
  "one string": [["ls"], null],
  limit: [`ls ${"a".repeat(16_384)}`],
};

describe.each(Object.entries(REFUSED))("refuses: %s", (reason, lines) => {
  test.each(lines.map((line) => [line]))("%#", async (line) => {
    expect(await verdict(rule, line), JSON.stringify(line)).toContain(reason);
  });
});

test("deep nesting is refused, not thrown", async () => {
  expect(await verdict(rule, `${"( ".repeat(4000)}ls${" )".repeat(4000)}`)).toContain("complete");
});

describe("args", () => {
  const limited = shellCommand({
    commands: [
      { command: "git log", args: /^(--oneline|[^-].*)$/g },
      { command: "npm test", args: (args) => args.length === 0 },
      { command: "npm test", args: (args) => args.join() === "--,--run" },
      { command: "wc", args: (async () => false) as any },
    ],
  });

  test.each(["git log", "git log --oneline 'main' '*' 2>&1", "npm test", "npm test -- --run"])(
    "allows %j",
    async (line) => {
      expect(await verdict(limited, line)).toBe("allow");
    },
  );

  test.each([
    "git log --output=a",
    "git log ''--output=a",
    "git log *",
    "git log {-,}-output=a",
    "git log ~",
    "git log $'\\x2da'",
    "npm test a",
    "wc",
  ])("refuses %j", async (line) => {
    expect(await verdict(limited, line)).toContain("only the arguments");
  });
});

test.each(
  [undefined, "ls", [""], ["git *"], ["ls | wc"], ["A=1 ls"], [{ command: "ls" }], [5]].map((commands) => ({
    commands,
  })),
)("%j throws", (options) => {
  expect(() => shellCommand(options as any)).toThrow('"commands');
});
