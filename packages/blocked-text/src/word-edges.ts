// Where words begin and end, in folded text.

const WORD = /[\p{L}\p{M}\p{Nd}]/u;

// Korean has spaces, but writes its particles on to the word.
const UNSPACED =
  /[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Bopo}\p{sc=Yiii}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u;

/** Marks, and the vowels and final consonants that a Hangul syllable folds to. */
const DEPENDENT = /[\p{M}\u1160-\u11ff]/uy;

const JOINING = 1;
const APART = 2;
/** By UTF-16 unit. Zero until it is first looked up, and always for a surrogate. */
const kinds = new Uint8Array(0x10000);

const kindOf = (character: string): number =>
  WORD.test(character) && !UNSPACED.test(character) ? JOINING : APART;

function lookUp(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  if ((unit & 0xf800) === 0xd800) {
    const first = (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
    return kindOf(String.fromCodePoint(text.codePointAt(first) ?? 0));
  }
  kinds[unit] = kindOf(text.charAt(at));
  return kinds[unit];
}

/** Whether the unit at this offset is part of a letter or digit that forms one word with its neighbours. */
export const joins = (text: string, at: number): boolean =>
  (kinds[text.charCodeAt(at)] || lookUp(text, at)) === JOINING;

/** Whether a term may end here: neither inside a word, nor before a mark that makes its last letter another. */
export function mayEndAt(text: string, at: number): boolean {
  if (at === text.length) return true;
  DEPENDENT.lastIndex = at;
  return !(joins(text, at - 1) && joins(text, at)) && !DEPENDENT.test(text);
}

/** The start of the word that runs up to this offset, or the offset itself if none does. */
export function wordStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && joins(text, start - 1)) start--;
  return start;
}

/** The fold has made all other white space into these. */
export const isSpace = (unit: number): boolean => unit === 32 || (unit >= 9 && unit <= 13);
