import { type Command, forEachChild, parse, type Redirect, type SyntaxNode, type Word } from "unbash";
import { fixedValue, UNKNOWN_SYNTAX, wordProblem } from "./words.js";

/** One command's words. A glob, or another word that the shell will replace, is undefined. */
export type Words = readonly (string | undefined)[];

export type Line = { readonly commands: readonly Words[] } | { readonly problem: string };

const UNREADABLE = "must be a complete shell command";
const REDIRECTION = "must not redirect to or from a file";
// A terminal acts on these before any shell sees them.
const CONTROL_CHARACTER = /[^\P{Cc}\t\n]/u;

function redirectProblem({ operator, descriptor, target }: Redirect): string | undefined {
  const isStandard =
    !descriptor ||
    (descriptor.type === "FileDescriptor" && descriptor.end - descriptor.pos === 1 && descriptor.value <= 2);
  const harmless = operator.endsWith("&") ? ["1", "2"] : ["/dev/null"];
  return isStandard && target && harmless.includes(fixedValue(target) ?? "") ? undefined : REDIRECTION;
}

const wordsOf = ({ name, args }: Command): Word[] =>
  [name, ...args].filter((word): word is Word => word?.type === "Word");

/** The parser drops a "(" after a command's name, and misses a descriptor that a continued line cuts off. */
function isMisread({ text, end }: Word, line: string): boolean {
  const rest = line.slice(end);
  return /^([ \t]|\\\n)*\(/.test(rest) || (text.includes("\\\n") && /^[<>]/.test(rest));
}

function commandProblem(command: Command, line: string): string | undefined {
  const words = wordsOf(command);
  const last = words.at(-1);
  if (!last) return command.redirects.length > 0 ? REDIRECTION : undefined;
  if (words.some((word) => isMisread(word, line))) return UNREADABLE;
  // To sh, "&>" is "&" and then ">", so a word after it would start a new command.
  const splits = command.redirects.some(({ operator, pos }) => operator.startsWith("&") && pos < last.pos);
  return splits ? 'must have "&>" after its arguments' : undefined;
}

/** Judges one node, without its children. Whatever is not named here is refused. */
function nodeProblem(node: SyntaxNode, line: string): string | undefined {
  switch (node.type) {
    case "Script":
      return node.errors?.length || node.shebang !== undefined ? UNREADABLE : undefined;
    case "Statement":
    case "AndOr":
    case "Pipeline":
    case "Negation":
    case "Subshell":
    case "BraceGroup":
    case "CompoundList":
    case "Redirected":
    case "FileDescriptor":
      return undefined;
    case "Command":
      return commandProblem(node, line);
    case "Word":
      return wordProblem(node);
    case "Redirect":
      return redirectProblem(node);
    case "Assignment":
      return "must not assign a variable";
    default:
      return UNKNOWN_SYNTAX;
  }
}

/** Every command that a line would run, or why that cannot be known. */
export function readLine(line: string): Line {
  if (CONTROL_CHARACTER.test(line)) return { problem: "must not hold control characters" };
  const commands: Words[] = [];
  try {
    const nodes: SyntaxNode[] = [parse(line)];
    for (const node of nodes) {
      const problem = nodeProblem(node, line);
      if (problem) return { problem };
      if (node.type === "Command") commands.push(wordsOf(node).map(fixedValue));
      if (node.type !== "Word") forEachChild(node, (child) => nodes.push(child));
    }
  } catch {
    // The line's author can cause a stack overflow, so `failOpen` must not forgive it.
    return { problem: UNREADABLE };
  }
  return commands.length > 0 ? { commands } : { problem: UNREADABLE };
}
