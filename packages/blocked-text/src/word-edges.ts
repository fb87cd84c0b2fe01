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

// JSON, HTML and URLs escape the apostrophe, and a term is also sought in the text as it is written.
const APOSTROPHE = String.raw`(?:\\?'|\\u(?:0027|2019)|&(?:#0?39|#x27|#8217|#x2019|apos|rsquo);|%27|%e2%80%99)`;
const NEGATION = new RegExp(`(?<=n)${APOSTROPHE}ts?`, "y");
const SHORT_FORM = new RegExp(`(?<=[a-z]${APOSTROPHE})(?:[dmst]|re|ve|ll)`, "y");

/**
 * Whether a span is only a piece of an English contraction: the "don" of "don't", or the "re" of "we're". The "Don"
 * of "Don's" and "Don'll" is still the name.
 */
export function isInContraction(text: string, start: number, end: number): boolean {
  NEGATION.lastIndex = end;
  SHORT_FORM.lastIndex = start;
  return (
    (NEGATION.test(text) && mayEndAt(text, NEGATION.lastIndex)) ||
    (SHORT_FORM.test(text) && SHORT_FORM.lastIndex === end)
  );
}
