// A name that is also a word can outweigh its cue in the tagger, as in "Name: Xu Li" and "my name is will".
import type { Candidate } from "./candidates.js";
import { wordOf } from "./model.js";
import type { Word } from "./tagger/word.js";

const INTRODUCED =
  /\b[Mm]y name is (\p{L}{2,20}(?: \p{L}{2,20})?)(?= *(?:$|[,.!]))|^\W{0,4}(?:Full n|N)ame: +(\p{Lu}\p{Ll}{1,20} \p{Lu}\p{Ll}{1,20})\s*$/u;

const isCommonName = ({ entry, kind }: Word): boolean =>
  entry.given + entry.family > 1 && kind !== "function";

export function introduced(text: string): Pick<Candidate, "start" | "end"> | undefined {
  const match = text.includes("ame") ? INTRODUCED.exec(text) : null;
  const name = match?.[1] ?? match?.[2];
  if (!match || !name) return undefined;
  const words = name.split(" ").map(wordOf);
  if (!words.every(isCommonName) || (words.length === 1 && !words[0]?.entry.given)) return undefined;
  const start = match.index + match[0].lastIndexOf(name);
  return { start, end: start + name.length };
}
