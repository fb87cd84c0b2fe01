import { type Folded, fold } from "../text/fold.js";
import { escapePattern, unescaped } from "./escapes.js";

/** All outside ASCII, but for common letters and marks that fold to themselves. */
const UNUSUAL =
  /[\x80-\xbf\u0132\u0133\u013f\u0140\u0149\u017f-\u040f\u0450-\u2017\u201a\u201b\u201e-\u20ab\u20ad-\uffff]/;
const ESCAPE_MARKS = ["\\", "%", "&", "\x1b"];
// A long dash after a word is punctuation, where `fold` would make it a hyphen.
const PROSE_DASH = /[\u2013\u2014](?<=[A-Za-z].)/g;
// Fills an escape up to its length. It is invisible, so `fold` drops it and maps the offsets.
const PADDING = "\u2064";

// Takes the place of a dropped escape. Unlike padding, it is no part of the span before it.
const DROPPED = "\u2063";

/** The options of `plainText`. */
export interface PlainTextOptions {
  /** Leaves `\n`, `\r` and `\t` as they are written, so that a JSON string stays on its line. Default: false. */
  readonly keepControls?: boolean;
  /** Reads a colour code as nothing, which joins a word that is partly highlighted. Default: as a space. */
  readonly dropColours?: boolean;
}

let escapes: RegExp | undefined;

function decode(written: string, options: PlainTextOptions | undefined): string {
  if (options?.keepControls && /^\\[nrt]/.test(written)) return written;
  if (options?.dropColours && written.includes("[")) return DROPPED.repeat(written.length);
  return unescaped(written)?.padEnd(written.length, PADDING) ?? written;
}

/**
 * A text as a reader sees it, with a map back to how it was written. It decodes JSON, URL and Markdown
 * escapes and HTML entities, turns colour codes into spaces, and applies `fold`.
 *
 * @returns Undefined if the text is plain already.
 */
export function plainText(source: string, options?: PlainTextOptions): Folded | undefined {
  let decoded = source;
  // Looking for one character is many times quicker than a pass of a RegExp.
  if (ESCAPE_MARKS.some((mark) => source.includes(mark))) {
    escapes ??= escapePattern();
    decoded = source.replace(escapes, (written) => decode(written, options));
  }
  if (decoded === source && !UNUSUAL.test(source)) return undefined;
  decoded = decoded.replace(PROSE_DASH, ";");
  const folded = fold(decoded);
  if (folded.text === source) return undefined;
  return {
    text: folded.text,
    original(from, to) {
      let { start, end } = folded.original(from, to);
      while (end > start && decoded[end] === PADDING && source[end] !== PADDING) end++;
      return { start, end };
    },
  };
}
