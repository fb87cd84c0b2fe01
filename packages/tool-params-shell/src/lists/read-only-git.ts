// Each subcommand's options are in https://git-scm.com/docs. Only those named here pass, since git accepts
// abbreviations and gains new options: --output writes a file, and --ext-diff and grep's -O run a program.
import type { AllowedCommand } from "../allowed-command.js";

const DIFF = `
  -[pusRwbWz] -U\\d* -[MC]\\d*%? -[SG].* --patch --no-patch --raw --stat --numstat --shortstat --dirstat --summary
  --compact-summary --name-only --name-status --diff-filter --unified --word-diff --color-words --color-moved
  --function-context --ignore-all-space --ignore-space-change --ignore-space-at-eol --ignore-blank-lines --minimal
  --patience --histogram --find-renames --find-copies --no-renames --check --relative --no-prefix --exit-code --quiet
  --no-ext-diff --no-textconv --color --no-color`;
const COMMITS = `
  -\\d+ -n\\d* -[iEF] --max-count --skip --since --after --until --before --author --committer --grep --invert-grep
  --all-match --regexp-ignore-case --all --branches --tags --remotes --merges --no-merges --first-parent --not --reverse
  --topo-order --date-order --left-right --cherry-pick --ancestry-path --full-history --parents`;
const FORMAT = "--oneline --graph --decorate --no-decorate --abbrev --abbrev-commit --pretty --format --date";
const LOG = `${DIFF} ${COMMITS} ${FORMAT} --follow -L.*`;
const REFS =
  "--list --sort --format --contains --no-contains --merged --no-merged --points-at --color --no-color";
const BRANCHES = `${REFS} -[arv]+ -l --all --remotes --verbose --show-current`;
const TAGS = `${REFS} -l -n\\d*`;

// `git diff` compares any two files if one is outside the repository.
const LEAVES_REPOSITORY = /^(?:[/\\]|[a-z]:[/\\])|(?:^|[/\\])\.\.(?:[/\\]|$)/i;
const isRevisionOrPath = (arg: string): boolean => !arg.startsWith("-") && !LEAVES_REPOSITORY.test(arg);

/** `options` are patterns, apart by white space. A long one may have a value after "=". */
function optionTest(options: string): (arg: string) => boolean {
  const patterns = options.trim().split(/\s+/);
  const any = new RegExp(
    `^(?:--|${patterns.map((name) => name.replace(/^--.*/, "$&(?:=.*)?")).join("|")})$`,
    "s",
  );
  return (arg) => any.test(arg);
}

/** A subcommand that only reads, whichever revisions and paths it is given. */
function reading(subcommand: string, options: string): AllowedCommand {
  const isOption = optionTest(options);
  // A format's %G runs gpg.
  const passes = (arg: string) => (isOption(arg) && !arg.includes("%G")) || isRevisionOrPath(arg);
  return { command: subcommand, args: (args) => args.every(passes) };
}

const STARTS_LISTING = /^(?:-l|--list|--(?:no-)?contains|--(?:no-)?merged|--points-at)$/;

/** `git branch NAME` and `git tag NAME` create one, so a name passes only after an option that makes it a filter. */
function listing(subcommand: string, options: string): AllowedCommand {
  const isOption = optionTest(options);
  // Without its "=", --format would take the --list after it for its value. %(signature) runs gpg.
  const isWhole = (arg: string) => isOption(arg) && !/^--(?:sort|format)?$|signature/.test(arg);
  return {
    command: subcommand,
    args(args) {
      const lists = args.some((arg) => STARTS_LISTING.test(arg));
      return args.every((arg) => isWhole(arg) || (lists && isRevisionOrPath(arg)));
    },
  };
}

const only = (command: string, args: RegExp): AllowedCommand => ({ command, args });

const commandsOf = (git: string): AllowedCommand[] => [
  reading(
    `${git} status`,
    "-[sbvz]+ -u(?:no|normal|all)? --short --branch --long --porcelain --verbose --untracked-files --ignored --show-stash",
  ),
  ...["log", "show", "stash list", "reflog show"].map((name) => reading(`${git} ${name}`, LOG)),
  reading(`${git} diff`, `${DIFF} --cached --staged --merge-base`),
  reading(`${git} stash show`, `${DIFF} --include-untracked`),
  reading(`${git} shortlog`, `${COMMITS} -[sne]+ --summary --numbered --email`),
  reading(`${git} rev-list`, `${COMMITS} ${FORMAT} --count`),
  reading(
    `${git} blame`,
    "-[wslenfpt]+ -L.* -[MC]\\d* --porcelain --line-porcelain --show-email --date --since",
  ),
  reading(
    `${git} grep`,
    `-[niIwvlLchHoqpWEFP]+ -e -[ABC]\\d* --line-number --ignore-case --word-regexp --invert-match --count --cached
     --files-with-matches --name-only --extended-regexp --fixed-strings --heading --break --and --or --not --no-color`,
  ),
  reading(
    `${git} describe`,
    "--tags --always --long --all --abbrev --contains --exact-match --match --dirty",
  ),
  reading(
    `${git} ls-files`,
    "-[cdmoisuzt]+ --cached --deleted --modified --others --ignored --stage --unmerged --exclude-standard --full-name",
  ),
  reading(`${git} ls-tree`, "-[rdtlz]+ --name-only --long --full-name --full-tree --abbrev"),
  reading(`${git} cat-file`, "-[ptse]"),
  reading(
    `${git} rev-parse`,
    `-q --quiet --verify --short --abbrev-ref --symbolic-full-name --show-toplevel --show-prefix --git-dir
     --is-inside-work-tree`,
  ),
  reading(`${git} merge-base`, "--all --is-ancestor --fork-point"),
  reading(`${git} show-ref`, "--head --heads --tags --verify --hash --quiet"),
  listing(`${git} branch`, BRANCHES),
  listing(`${git} tag`, TAGS),
  only(`${git} reflog`, /^(?:-n?\d+|--oneline|--date=\w+)$/),
  only(`${git} remote`, /^(?:-v|--verbose)$/),
  reading(`${git} remote get-url`, "--push --all"),
  only(`${git} worktree list`, /^--porcelain$/),
];

/**
 * Entries for `shellCommand`'s `commands` that let git read a repository, and not change it, reach the network or run
 * a program. Git's own configuration can still name a program, so keep the agent from writing `.git/`.
 *
 * @example
 * ```ts
 * import { readOnlyGitCommands, shellCommand } from "@baluster/tool-params-shell";
 *
 * shellCommand({ commands: [...readOnlyGitCommands, "ls"] });
 * ```
 */
export const readOnlyGitCommands: readonly AllowedCommand[] = /* @__PURE__ */ [
  "git",
  "git --no-pager",
].flatMap((git) => commandsOf(git));
