/** Each letter, then those that commonly follow it: 97% of the pairs in English technical writing. */
const FOLLOWERS = `abcdfgiklmnprstuvwy baeilorsuy cacehiklorstuy dadegilorsuy eabcdefgijlmnopqrstuvwxy
  faefilortuy gaeghilnorsu haeiortu iabcdefgklmnoprstvxz jaeos kaeis ladeilopstuy mabeilmopsu
  nacdefgiklnopstuvy oabcdfgiklmnoprstuvwx padehiloprstu qu rabcdefgiklmnoprstuvy sacefhiklmopstuwy
  tacehiloprstuwy uabcdegilmnprst vaeio waehinors xceipt yaeimnops zaei`;
const COMMON_PAIRS = new Set(
  FOLLOWERS.split(/\s+/).flatMap(([first, ...rest]) => rest.map((next) => `${first}${next}`)),
);

const ACRONYM = /API|AWS|HTML|HTTP|JSON|JWT|[jJ]wt|OAuth|SQL|UR[IL]|UUID|XML/g;
const NUMERONYM = /[kK]8s|[iI]18n|[eE]2e|2fa/g;

/** Too few pairs of letters to tell words from chance. */
const FEW_PAIRS = 5;

/** `dbPassword2` gives "db password 2". */
export const wordsOf = (name: string): string =>
  (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).join(" ").toLowerCase();

/** Above zero for a pair that words have more often than random letters do. */
function weigh(pair: string, mixesCases: boolean): number {
  if (/[a-z][A-Z]/.test(pair)) return -1;
  if (mixesCases && /[A-Z]{2}/.test(pair)) return -0.5;
  return COMMON_PAIRS.has(pair.toLowerCase()) ? 1 : -2;
}

function spellsWords(value: string): boolean {
  let pairs = 0;
  let score = 0;
  for (const run of value.replace(ACRONYM, " ").match(/[A-Za-z]{2,}/g) ?? []) {
    const mixesCases = /[a-z]/.test(run);
    for (let at = 2; at <= run.length; at++, pairs++) score += weigh(run.slice(at - 2, at), mixesCases);
  }
  return pairs <= FEW_PAIRS || score >= pairs / 5;
}

/** Whether letters make up words, as in `created_at`, `getUserById` or `Not set`. */
export const isWords = (value: string): boolean => !/\d/.test(value) && spellsWords(value);

/** Words, with perhaps a number or two among them, as in `sha256Digest` or `utf8-token`. */
export const isName = (value: string): boolean =>
  isWords(value) ||
  ((value.match(/\d+/g)?.length ?? 0) <= 2 &&
    /[a-z]{4}|[A-Z]{4}/.test(value) &&
    !/\d{5}|\d[a-z]{1,2}(?![a-z])/.test(value.replace(NUMERONYM, "")) &&
    spellsWords(value));

/** Whether a value looks made by a machine, rather than of words. */
export function isGenerated(value: string): boolean {
  // A short run of letters in one case may be an abbreviation. A long one is not.
  if (/^(?:[a-z]+|[A-Z]+)$/.test(value)) return value.length >= (isWords(value) ? 16 : 12);
  if (/[^!-~]/.test(value) || isWords(value)) return false;
  return !isName(value) || /\d{3}|^(?:[A-Za-z\d]{20,}|[a-z\d]{14,})$/.test(value);
}

/** A word, words in camel case or an abbreviation, with perhaps a number after it. */
const WORD_LIKE = /^(?:[a-z]{0,16}(?:[A-Z][a-z]{2,16})*|[A-Z]{1,16})\d*$/;

/** Stricter than `isGenerated`: at least a third of the value, and eight characters, are no words at all. */
export function isRandom(value: string): boolean {
  let random = 0;
  for (const part of value.split(/[^A-Za-z\d]+/)) if (!WORD_LIKE.test(part)) random += part.length;
  return random >= Math.max(8, value.length / 3) && !isWords(value);
}
