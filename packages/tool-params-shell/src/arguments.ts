import type { DoubleQuotedPart, Word, WordPart } from "unbash";
import { substitutedText } from "./here-documents.js";
import { fixedValue, wordProblem } from "./words.js";

/** What a program is given for a word, which is undefined if the shell decides that. */
export type Argument =
  { readonly value: string | undefined; readonly runsCat: boolean } | { readonly problem: string };

const isSubstitution = ({ type }: WordPart): boolean => type === "CommandExpansion";
const hasSubstitution = (part: WordPart): part is DoubleQuotedPart =>
  part.type === "DoubleQuoted" && part.parts.some(isSubstitution);

/**
 * Reads `"$(cat <<'EOF' … EOF)"` as the text that it stands for. It needs the double quotes: without them, the shell
 * would split the text into words and expand its globs.
 */
export function readArgument(word: Word, line: string): Argument {
  if (!word.parts?.some(hasSubstitution)) {
    const problem = wordProblem(word);
    return problem ? { problem } : { value: fixedValue(word), runsCat: false };
  }
  const parts: WordPart[] = [];
  let [text, value] = ["", ""];
  for (const outer of word.parts) {
    for (const part of outer.type === "DoubleQuoted" ? outer.parts : [outer]) {
      if (outer !== part && part.type === "CommandExpansion") {
        const read = substitutedText(part, line);
        if ("problem" in read) return read;
        text += "''";
        value += read.text;
      } else {
        parts.push(part);
        text += part.text;
        value += "value" in part ? part.value : "";
      }
    }
  }
  const plain: Word = { type: "Word", pos: word.pos, end: word.end, text, value, parts };
  const problem = wordProblem(plain);
  // Bash 4 joins continued lines in such a text, and bash 5.2 does not.
  const isKnown = !word.text.includes("\\\n");
  return problem ? { problem } : { value: isKnown ? fixedValue(plain) : undefined, runsCat: true };
}
