import { LONGEST_MENTION, letters, OPEN } from "./mentions.js";
import type { TokenTypes } from "./syntax.js";

/** The characters that a mention can hold, and the quote that makes it a JSON key if it follows. */
const WITHIN_MENTION = /[\w\\%&#;"[\]［］【】-]/;
const OPENED_WORDS = new RegExp(String.raw`${OPEN}((?:(?!${OPEN})[\w\\&#; -])*)$`, "i");

/** Makes a function that gives the offset from which a stream must hold text back, as a mention may start there. */
export function unfinishedFinder({ named }: TokenTypes): (text: string) => number {
  const names = named.map(letters);
  const startsMention = (words: string) =>
    names.some(
      (name) => name.startsWith(words) || (words.startsWith(name) && /^\d+$/.test(words.slice(name.length))),
    );

  return (text) => {
    const earliest = Math.max(0, text.length - LONGEST_MENTION);
    let word = text.length;
    while (word > earliest && WITHIN_MENTION.test(text.charAt(word - 1))) word--;
    // Only between brackets can a mention hold spaces: "[Email address 1]".
    const opened = text[word - 1] === " " && OPENED_WORDS.exec(text.slice(earliest, word));
    return opened && startsMention(letters(opened[1] ?? "")) ? earliest + opened.index : word;
  };
}
