import { expect, test } from "vitest";
import { readOnlyGitCommands, shellCommand } from "../index.js";
import { verdict } from "../testing/verdicts.js";

const rule = shellCommand({ commands: readOnlyGitCommands });

test.each([
  ...["status", "status -sb", "status --porcelain=v2 -uall", "--no-pager log --oneline -n 5 main..HEAD"],
  ...[
    "log --graph --all --pretty='format:%h %s'",
    "log -S total --since '2 weeks ago' -- src/a.ts",
    "log -p -3",
  ],
  ...["diff", "diff --cached --stat", "diff main...HEAD -U5 -- 'src/*.ts'", "show HEAD~1:src/a.ts"],
  ...["blame -L 10,20 a.ts", "grep -in -e total -- src", "shortlog -sn", "describe --tags --always"],
  ...["branch", "branch -vv", "branch -a --merged main", "branch --show-current", "tag", "tag -l 'v1.*'"],
  ...["stash list", "stash show -p", "reflog -5", "reflog show main", "remote -v", "remote get-url origin"],
  ...["ls-files -o --exclude-standard", "ls-tree -r HEAD", "cat-file -p HEAD", "rev-parse --abbrev-ref HEAD"],
  ...["rev-list --count HEAD", "merge-base main HEAD", "show-ref --heads", "worktree list"],
])("allows git %s", async (line) => {
  expect(await verdict(rule, `git ${line}`)).toBe("allow");
});

test.each([
  ...["log --output=a", "diff --output a", "show --outp=a", "stash list --output=a", "diff --ext-diff"],
  ...[
    "show --textconv",
    "log --show-signature",
    "grep -O a",
    "grep -nOvim a",
    "grep --open-files-in-pager=vi a",
  ],
  ...[
    "diff --no-index a b",
    "diff /etc/hosts a",
    "diff ../b a",
    "grep -f a",
    "blame --contents a b",
    "log --help",
    "log --format=%GS",
  ],
  ...["branch new", "branch -v new", "branch -D a", "branch --format --list new", "branch --list -d a"],
  ...[
    "branch -- new --list",
    "tag v1",
    "tag -d v1",
    "tag --sort -l v1",
    "tag -v v1",
    "cat-file --filters HEAD:a",
  ],
  ...[
    "stash",
    "stash drop",
    "reflog expire --all",
    "remote add a b",
    "remote show origin",
    "remote -v update",
  ],
  ...["-c core.pager=a log", "-C a status", "config a b", "fetch", "checkout .", "worktree add a", "diff *"],
])("refuses git %s", async (line) => {
  expect(await verdict(rule, `git ${line}`)).toMatch(/^must (?:give each command only|run only)/);
});
