import type { Word, WordPart } from "unbash";
import { EXPANSION } from "./here-documents.js";

export const UNKNOWN_SYNTAX = "must be simple commands, joined only by pipes, &&, ||, &, ; or new lines";

// A range such as {Z..a} runs through a backslash and a backquote.
const MIXED_CASE_RANGE = /[a-z]\.\.[A-Z]|[A-Z]\.\.[a-z]/;

/** The parser takes an expansion that is never closed for plain text. */
const literalProblem = (text: string): string | undefined =>
  /\$[[{(]/.test(text.replace(/\\./gs, " ")) ? EXPANSION : undefined;

function partProblem(part: WordPart): string | undefined {
  switch (part.type) {
    case "Literal":
      return literalProblem(part.text);
    case "SingleQuoted":
      return undefined;
    case "AnsiCQuoted":
      // A shell that does not know $'…' ends the string at the first quote, escaped or not.
      return part.text.slice(2, -1).includes("'") ? "must not hold a quote inside $'…'" : undefined;
    case "DoubleQuoted":
    case "Glob":
    case "BraceExpansion":
      return partsProblem(part.parts);
    case "ExtendedGlob":
    case "LocaleString":
      return UNKNOWN_SYNTAX;
    default:
      return EXPANSION;
  }
}

const partsProblem = (parts: readonly WordPart[] | undefined): string | undefined =>
  parts?.map(partProblem).find(Boolean);

/** Why a word could run something, or stand for a text that is not written in the line. */
export function wordProblem(word: Word): string | undefined {
  const { text, parts } = word;
  // The shell joins continued lines, and expands braces, before it looks for variables: {$,}HOME is one.
  const hasBraces = parts?.some(({ type }) => type === "BraceExpansion");
  if (text.includes("$\\\n") || (hasBraces && (/[$`]/.test(text) || MIXED_CASE_RANGE.test(word.value)))) {
    return EXPANSION;
  }
  return parts ? partsProblem(parts) : literalProblem(text);
}

const FIXED_PARTS = ["Literal", "SingleQuoted", "DoubleQuoted"];
// Bash also expands a tilde in an argument that looks like an assignment.
const TILDE = /^(\\\n)*~|^\w+\+?=(.*:)?~/s;

/** What the program is given for a word that has no problem. Undefined if the shell decides that. */
export const fixedValue = ({ text, value, parts = [] }: Word): string | undefined =>
  !TILDE.test(text) && parts.every(({ type }) => FIXED_PARTS.includes(type)) ? value : undefined;
