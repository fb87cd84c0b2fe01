import { expect, test } from "vitest";
import { shellCommand } from "./index.js";
import { verdict } from "./testing/verdicts.js";

const rule = shellCommand({ commands: ["git commit", "cat", "wc"] });
const substituted = (text: string, opening = "<<'EOF'") =>
  `git commit -m "$(cat ${opening}\n${text}\nEOF\n)"`;

async function argumentsOf(line: string): Promise<readonly string[] | undefined> {
  let seen: readonly string[] | undefined;
  const args = (given: readonly string[]) => {
    seen = given;
    return true;
  };
  expect(await verdict(shellCommand({ commands: [{ command: "git commit", args }, "cat"] }), line)).toBe(
    "allow",
  );
  return seen;
}

test.each([
  "Fix the totals\n\nRound once (at the end).",
  'Don\'t expand $HOME, $(date) or `date`; say "so" > here',
  "1) one\n2) two",
  "## Summary\n- EOF is no end here\nEOF nor here\n EOF\nC:\\temp",
  "",
])("%j is plain text in both forms, and `args` sees it", async (text) => {
  for (const opening of ["<<'EOF'", '<< "EOF"', "<<\\EOF", "<<-'EOF'"]) {
    expect(await argumentsOf(substituted(text, opening))).toEqual(["-m", text]);
    expect(await argumentsOf(`git commit -F - ${opening}\n${text}\nEOF\n`)).toEqual(["-F", "-", text]);
  }
});

test.each([
  ["git commit --message=\"fix: $(cat <<-'E'\n\ta\n\n\tE\n  )\"", ["--message=fix: a"]],
  ["cat <<'E' | (cat; git commit -F -)\na\nE", ["-F", "-", "a"]],
  ["cat <<'E' && git commit\na\nE", []],
])("in %j, `args` sees %j", async (line, args) => {
  expect(await argumentsOf(line)).toEqual(args);
});

test("a continued line in a substitution passes no `args` rule, since shells read it differently", async () => {
  const line = substituted("\\\n--amend");
  expect(await verdict(rule, line)).toBe("allow");
  const limited = shellCommand({ commands: [{ command: "git commit", args: () => true }, "cat"] });
  expect(await verdict(limited, line)).toContain("only the arguments");
});

test("a substitution needs cat on the list", async () => {
  expect(await verdict(shellCommand({ commands: ["git commit"] }), substituted("a"))).toContain(
    "list of allowed",
  );
});

test.each([
  ["wc <<EOF\na\nEOF", "quote"],
  [substituted("a", "<<EOF"), "quote"],
  ["wc <<'EOF'\na", "delimiter"],
  ["wc <<'EOF' 'a\nEOF\n'\nEOF", "next line"],
  ["wc 3<<'EOF'\na\nEOF", "standard input"],
  ["{ wc; } <<'EOF'\na\nEOF", "group"],
  ["cat <<'EOF' > a\na\nEOF", "redirect"],
  ["cat <<'EOF' | sh\na\nEOF", "list of allowed"],
  ["wc <<'EOF'\na\nEOF\ntouch x\nEOF", "list of allowed"],
  ["wc $(cat <<'EOF'\na\nEOF\n)", "substitution"],
  ["\"$(cat <<'EOF'\nwc\nEOF\n)\"", "substitution"],
  ["wc \"$(cat <<'EOF'\na\nEOF\n)$A\"", "substitution"],
  ["wc \"$(cat <<'EOF'\na\nEOF\nwc\n)\"", "substitution"],
  ["wc \"`cat <<'EOF'\na\nEOF\n`\"", "substitution"],
  ['wc "$(cat a)"', "substitution"],
  ...["a <<'EOF'", "<<'EOF' a", "<<'EOF' | wc", "<<'EOF' &"].map((form) => [
    substituted("a", form),
    "substitution",
  ]),
  [substituted("EOF)\"; touch x; wc \"$(cat <<'EOF'"), "must"],
  [substituted("EO\\\nF\ntouch x"), "disagree"],
  [substituted("a\\"), "disagree"],
  [substituted(')"; touch x; wc "('), "disagree"],
])("refuses %j", async (line, reason) => {
  expect(await verdict(rule, line)).toContain(reason);
});
