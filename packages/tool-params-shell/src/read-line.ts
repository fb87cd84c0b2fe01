import { type Command, forEachChild, parse, type Redirect, type SyntaxNode, type Word } from "unbash";
import { readArgument } from "./arguments.js";
import { EXPANSION, hereDocumentText } from "./here-documents.js";
import { fixedValue, UNKNOWN_SYNTAX, wordProblem } from "./words.js";

/** One command's words. A glob, or another word that the shell will replace, is undefined. */
export type Words = readonly (string | undefined)[];

/** One command that a line would run. */
export interface Invocation {
  readonly words: Words;
  /** The text of its own here-documents, and of those before it in a pipeline. */
  readonly input: readonly string[];
}

export type Line = { readonly commands: readonly Invocation[] } | { readonly problem: string };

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
    case "HereDoc":
      return "must give a here-document to one command, not to a group";
    case "Assignment":
      return "must not assign a variable";
    default:
      return UNKNOWN_SYNTAX;
  }
}

/** Adds a command to `found`, and a `cat` for each substitution among its words, since that must be listed too. */
function addCommand(
  command: Command,
  line: string,
  found: Invocation[],
  input: string[],
): string | undefined {
  const words: (string | undefined)[] = [];
  for (const word of wordsOf(command)) {
    const read = readArgument(word, line);
    if ("problem" in read) return read.problem;
    if (read.runsCat && word === command.name) return EXPANSION;
    if (read.runsCat) found.push({ words: ["cat"], input: [] });
    words.push(read.value);
  }
  found.push({ words, input: [...input] });
  return undefined;
}

/** Walks a parsed line in order. `input` gathers the here-documents that can reach a command's standard input. */
function collect(node: SyntaxNode, line: string, found: Invocation[], input?: string[]): string | undefined {
  let problem = nodeProblem(node, line);
  if (problem || node.type === "Word") return problem;
  if (node.type !== "Command") {
    const piped = input ?? (node.type === "Pipeline" ? [] : undefined);
    forEachChild(node, (child) => {
      problem ??= collect(child, line, found, piped);
    });
    return problem;
  }
  const texts = input ?? [];
  for (const child of [...node.prefix, ...node.suffix]) {
    if (child.type === "HereDoc") {
      const read = hereDocumentText(child, line);
      if ("problem" in read) return read.problem;
      texts.push(read.text);
    } else if (child.type !== "Word") problem ??= collect(child, line, found);
  }
  return problem ?? addCommand(node, line, found, texts);
}

/** Every command that a line would run, or why that cannot be known. */
export function readLine(line: string): Line {
  if (CONTROL_CHARACTER.test(line)) return { problem: "must not hold control characters" };
  const commands: Invocation[] = [];
  try {
    const problem = collect(parse(line), line, commands);
    if (problem) return { problem };
  } catch {
    // Deep nesting overflows the stack. The line's author controls that, so it is a refusal even under `failOpen`.
    return { problem: UNREADABLE };
  }
  return commands.length > 0 ? { commands } : { problem: UNREADABLE };
}
