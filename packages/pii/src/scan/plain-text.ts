import { type Folded, fold } from "@baluster/core";

/** Text without these is in plain form already. */
export const NOT_PLAIN = /[\\%\x80-\uffff](?<=(?=[\x80-\uffff]|\\[nrtu]|%[2-4][\dA-Fa-f])[\s\S])/;

const ESCAPE = /\\(?:[nrt]|u[\dA-Fa-f]{4})|%(?:2[02689BCFbcf]|3[A-Fa-f]|40)/g;
const CONTROLS: Record<string, string> = { "\\n": "\n", "\\r": "\r", "\\t": "\t" };
// A long dash after a word is punctuation, where `fold` would make it a hyphen.
const PROSE_DASH = /[\u2013\u2014](?<=[A-Za-z].)/g;
// Fills an escape up to its length. It is invisible, so `fold` drops it and maps the offsets.
const PADDING = "\u2064";

function decode(written: string): string {
  const code = Number.parseInt(written.slice(written[0] === "%" ? 1 : 2), 16);
  return (CONTROLS[written] ?? String.fromCharCode(code)).padEnd(written.length, PADDING);
}

/** Folds Unicode forms and decodes JSON and URL escapes. Undefined if there is nothing to do. */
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
