import { type Folded, fold } from "@baluster/core";

/** Text without these is in plain form already. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
export const NOT_PLAIN = /[\\%\x1b\x80-\uffff](?<=(?=[\x1b\x80-\uffff]|\\[nrtu/_]|%[2-4][\dA-Fa-f])[\s\S])/;

/** A terminal's colour code ends in a letter, which would join the value after it to a word. */
const COLOUR = String.raw`(?:\x1b|\\u001[Bb])\[[\d;]{0,20}[mK]`;
const ESCAPE = new RegExp(
  String.raw`${COLOUR}|\\(?:[nrt/_]|u[\dA-Fa-f]{4})|%(?:2[02689BCFbcf]|3[A-Fa-f]|40)`,
  "g",
);
const SHORT: Record<string, string> = { "\\n": "\n", "\\r": "\r", "\\t": "\t", "\\/": "/", "\\_": "_" };
// A long dash after a word is punctuation, where `fold` would make it a hyphen.
const PROSE_DASH = /[\u2013\u2014](?<=[A-Za-z].)/g;
// Fills an escape up to its length. It is invisible, so `fold` drops it and maps the offsets.
const PADDING = "\u2064";

function decode(written: string): string {
  if (written.includes("[")) return " ".padEnd(written.length, PADDING);
  const code = Number.parseInt(written.slice(written[0] === "%" ? 1 : 2), 16);
  return (SHORT[written] ?? String.fromCharCode(code)).padEnd(written.length, PADDING);
}

/** Folds Unicode forms and decodes JSON, URL and Markdown escapes. Undefined if there is nothing to do. */
export function plainText(source: string): Folded | undefined {
  if (!NOT_PLAIN.test(source)) return undefined;
  const decoded = source.replace(ESCAPE, decode).replace(PROSE_DASH, ";");
  const folded = fold(decoded);
  return {
    text: folded.text,
    original(from, to) {
      let { start, end } = folded.original(from, to);
      while (end > start && decoded[end] === PADDING && source[end] !== PADDING) end++;
      return { start, end };
    },
  };
}
