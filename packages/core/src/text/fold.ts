export interface FoldOptions {
  /** Also folds case, accents and look-alike letters, for matching words. */
  readonly letters?: boolean;
}

export interface Folded {
  readonly text: string;
  /** The span of the original that a half-open span of `text` came from. */
  original(start: number, end: number): { start: number; end: number };
}

const LOOKALIKES = "аaвbеeкkмmнhоoрpсcтtуyхxіiјjѕsαaβbεeζzηhιiκkμmνnοoρpτtυyχxςσıi";
const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

function foldCharacter(character: string, letters: boolean): string {
  if (/\p{DI}/u.test(character)) return "";
  if (/\p{Zs}/u.test(character)) return " ";
  if (/[\p{Pd}\u2212]/u.test(character)) return "-";
  const code = character.codePointAt(0) ?? 0;
  if (isDigit(code)) {
    // Unicode encodes every script's digits in runs of ten, from zero.
    let zero = code;
    while (isDigit(zero - 1)) zero--;
    return `${(code - zero) % 10}`;
  }
  const compatible = character.normalize("NFKC");
  // A footnote mark or a ™ is not part of the number or word before it.
  if (/\p{No}/u.test(character) || (compatible.length > 1 && /\p{So}/u.test(character))) return character;
  if (!letters) return compatible;
  const bare = compatible
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/[^\0-\x7f]/g, (letter) => {
    const at = LOOKALIKES.indexOf(letter);
    return at % 2 === 0 ? LOOKALIKES.charAt(at + 1) : letter;
  });
}

const CACHE_LIMIT = 8192;
const caches = [new Map<string, string>(), new Map<string, string>()] as const;

function cachedFold(character: string, letters: boolean): string {
  const cache = caches[letters ? 1 : 0];
  let folded = cache.get(character);
  if (folded === undefined) {
    if (cache.size >= CACHE_LIMIT) cache.clear();
    folded = foldCharacter(character, letters);
    cache.set(character, folded);
  }
  return folded;
}

/**
 * Folds compatibility forms, other scripts' digits, spaces and dashes to their plain forms, and drops
 * invisible characters. Each code point folds alone, so a text folds as its chunks do.
 */
export function fold(source: string, { letters = false }: FoldOptions = {}): Folded {
  // Only characters that change length are recorded: [folded start, folded end, start, end].
  const shifts: [number, number, number, number][] = [];
  let growth = 0;
  const folded = source.replace(/[^\0-\x7f]/gu, (character, at: number) => {
    const plain = cachedFold(character, letters);
    if (plain.length !== character.length) {
      shifts.push([at + growth, at + growth + plain.length, at, at + character.length]);
      growth += plain.length - character.length;
    }
    return plain;
  });

  function sourceOf(offset: number): [start: number, end: number] {
    let low = 0;
    for (let high = shifts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((shifts[middle]?.[0] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    const [, foldedEnd, start, end] = shifts[low - 1] ?? [0, 0, 0, 0];
    return offset < foldedEnd ? [start, end] : [end + offset - foldedEnd, end + offset - foldedEnd + 1];
  }

  return {
    text: letters ? folded.toLowerCase() : folded,
    original(start, end) {
      const [from] = sourceOf(start);
      return { start: from, end: end > start ? sourceOf(end - 1)[1] : from };
    },
  };
}
