// Finds any of many phrases in one pass. A phrase matches whole words and the parts of camelCase, in any
// case, with or without accents. Its spaces and hyphens stand for any separator or none, so "date of birth" is also
// DATE_OF_BIRTH, and "dob" is also D.O.B. A phrase in capitals matches only capitals, one that ends in "."
// needs that dot, and one that ends in "*" may have any ending.

interface Node<T> {
  readonly next: Map<number, Node<T>>;
  readonly ends: { readonly meaning: T; readonly mark: string; readonly capitals: boolean }[];
  mayBreak: boolean;
}

export interface Phrase<T> {
  readonly start: number;
  readonly end: number;
  readonly meanings: readonly T[];
}

const [OTHER, DIGIT, LOWER, UPPER, UNSPACED] = [1, 2, 3, 4, 5];
const UNSPACED_SCRIPT = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
const SEPARATOR = /[ _.'’"/°º-]/;

/** For each UTF-16 unit seen so far: its class in the high half, and its plain letter in the low half. */
const units = new Uint32Array(0x10000);

function describe(code: number): number {
  const unit = String.fromCharCode(code);
  const lower = unit.toLowerCase();
  let group = OTHER;
  if (UNSPACED_SCRIPT.test(unit)) group = UNSPACED;
  else if (/\d/.test(unit)) group = DIGIT;
  else if (/[\p{L}\p{M}]/u.test(unit) && unit !== "º") group = lower === unit ? LOWER : UPPER;
  const plain = group === UNSPACED ? unit : lower.normalize("NFD").replace("ı", "i");
  units[code] = (group << 16) | plain.charCodeAt(0);
  return units[code];
}

const unitAt = (text: string, at: number): number => {
  if (at >= text.length) return OTHER << 16;
  const code = text.charCodeAt(at);
  return units[code] || describe(code);
};
const classAt = (text: string, at: number): number => unitAt(text, at) >> 16;
const isCased = (group: number): boolean => group === LOWER || group === UPPER;

function isWordEdge(text: string, at: number): boolean {
  const [before, after] = [classAt(text, at - 1), classAt(text, at)];
  if (before === DIGIT) return after !== DIGIT;
  if (!isCased(before) || !isCased(after)) return true;
  return after === UPPER && (before === LOWER || classAt(text, at + 1) === LOWER);
}

const newNode = <T>(): Node<T> => ({ next: new Map(), ends: [], mayBreak: false });

function insert<T>(root: Node<T>, phrase: string, meaning: T): void {
  const mark = /[*.]$/.exec(phrase)?.[0] ?? "";
  let node = root;
  for (let at = 0; at < phrase.length - mark.length; at++) {
    if (phrase[at] === " " || phrase[at] === "-") node.mayBreak = true;
    if (classAt(phrase, at) === OTHER) continue;
    const letter = unitAt(phrase, at) & 0xffff;
    const child = node.next.get(letter) ?? newNode();
    node.next.set(letter, child);
    node = child;
  }
  node.ends.push({ meaning, mark, capitals: phrase !== phrase.toLowerCase() });
}

/** The meanings of the phrases that end at a node, if the text lets them end there. */
function phraseEndingAt<T>(node: Node<T>, text: string, start: number, at: number): Phrase<T> | undefined {
  const isEdge = isWordEdge(text, at);
  const meanings: T[] = [];
  for (const { meaning, mark, capitals } of node.ends) {
    if (capitals && (classAt(text, start) !== UPPER || classAt(text, at - 1) !== UPPER)) continue;
    if (mark === "*" || (mark === "." ? text[at] === "." : isEdge)) meanings.push(meaning);
  }
  if (meanings.length === 0) return undefined;
  let end = at;
  while (!isWordEdge(text, end)) end++;
  return { start, end, meanings };
}

function longestAt<T>(root: Node<T>, text: string, start: number): Phrase<T> | undefined {
  let longest: Phrase<T> | undefined;
  let wordStart = start;
  let at = start;
  for (let node = root.next.get(unitAt(text, at) & 0xffff); node; ) {
    at++;
    if (node.ends.length > 0) longest = phraseEndingAt(node, text, start, at) ?? longest;
    const isInitial = at - wordStart === 1 && text[at] === ".";
    if ((node.mayBreak || isInitial) && classAt(text, at) === OTHER) {
      for (const limit = at + 2; at < limit && SEPARATOR.test(text.charAt(at)); ) at++;
      wordStart = at;
    }
    node = node.next.get(unitAt(text, at) & 0xffff);
  }
  return longest;
}

export const phrasesIn = (list = ""): string[] => list.split(/\s*,\s*/).filter(Boolean);

/** Gives a function that finds the phrases of the lists in a text: the longest ones, in order. */
export function phraseFinder<T>(lists: readonly (readonly [list: string | undefined, meaning: T])[]) {
  const root = newNode<T>();
  for (const [list, meaning] of lists) for (const phrase of phrasesIn(list)) insert(root, phrase, meaning);

  return (text: string): Phrase<T>[] => {
    const phrases: Phrase<T>[] = [];
    for (let at = 0, before = OTHER; at < text.length; at++) {
      const group = classAt(text, at);
      const startsWord =
        group === UNSPACED ||
        (isCased(group) &&
          (before === OTHER ||
            before === UNSPACED ||
            (group === UPPER && before !== DIGIT && isWordEdge(text, at))));
      before = group;
      const phrase = startsWord && longestAt(root, text, at);
      if (!phrase) continue;
      phrases.push(phrase);
      at = phrase.end - 1;
      before = classAt(text, at);
    }
    return phrases;
  };
}
