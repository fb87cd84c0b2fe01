/** The options of `fold`. */
export interface FoldOptions {
  /** For matching words: also folds case, accents, look-alike letters and quotes, and drops control codes. */
  readonly letters?: boolean;
}

/** A folded text, with a map back to the original. */
export interface Folded {
  /** The text in its plain forms. */
  readonly text: string;
  /** The span of the original that a half-open span of `text` came from. */
  original(start: number, end: number): { start: number; end: number };
}

/** Each plain form, then what folds to it in either case: look-alikes, small capitals, stroked letters. */
const LOOKALIKES =
  "aаαɑᴀᎪꓮⲁ bвβʙƀᏴꓐƅ cсϲᴄᏟꓚⲥ dԁᴅđðᎠꓓᏧ eеεᴇᎬꓰⲉɛ fꜰƒꓝϝ gɡɢցԍᏀꓖᏳ hнһηʜħհᎻꓧⲏᏂ iіιıɩɪꓲⲓᎥ " +
  "jјϳȷᴊᎫꓙ kкκᴋĸᏦꓗⲕ lӏʟłǀᏞꓡ mмμᴍᎷꓟⲙ nνɴոꓠⲛ oоοᴏøօꓳⲟ pрρᴘᏢꓑⲣ qԛզꞯ rʀᏒꓣᎡ " +
  "sѕꜱᏚꓢᏕƽ tтτᴛŧᎢꓔⲧ uᴜսꓴ vѵᴠᏙꓦ wԝѡᴡᎳꓪᏔ xхχꓫⲭ yуүυʏꓬⲩᎩɣ zζᴢᏃꓜ " +
  "ssß aeæ oeœ σς '‘’ʼ \"“” \u0643\u06a9 \u064a\u06cc";

// Accents, and the vowel points that Hebrew and Arabic mostly leave out. Other marks make another word.
const OPTIONAL_MARKS = /(?=\p{M})(?:[\0-\u06ff]|[\u1ab0-\u1aff]|[\u1dc0-\u20ff]|[\ufb00-\ufe2f])|\u0640/gu;

function plainLetter(letter: string): string {
  const group = LOOKALIKES.split(" ").find((forms) => forms.toLowerCase().includes(letter, 1));
  return group?.match(/^[ -~]+|^./)?.[0] ?? letter;
}

function foldLetter(character: string): string {
  if (/\p{Cc}/u.test(character)) return character === "\x85" ? " " : "";
  if (/[\u2028\u2029\u2800]/.test(character)) return " ";
  // White on black, in a circle or a square. Unicode gives these no compatibility form.
  if (/[🅐-🅩🅰-🆉]/u.test(character)) return String.fromCharCode(97 + ((character.charCodeAt(1) - 0xdd50) % 32));
  // Not decomposed: Й is a letter of its own, and a lunate sigma (ϲ) would stop looking like c.
  const bare = /[ЙйϹϲ]/.test(character) ? character : character.normalize("NFKD").replace(OPTIONAL_MARKS, "");
  // A kana voicing mark that stands alone decomposes to a space and the mark.
  return bare
    .toLowerCase()
    .replace(/ (?=\p{M})/u, "")
    .replace(/[^\0-\x7f]/gu, plainLetter);
}

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

function foldCharacter(character: string, letters: boolean): string {
  if (/[\t-\r]/.test(character)) return character;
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
  if (/\p{No}/u.test(character) || (/\p{So}/u.test(character) && /../u.test(compatible))) return character;
  return letters ? foldLetter(character) : compatible;
}

const CACHE_LIMIT = 8192;
const caches = [new Map<number, string>(), new Map<number, string>()] as const;

function cachedFold(code: number, letters: boolean): string {
  const cache = caches[letters ? 1 : 0];
  let folded = cache.get(code);
  if (folded === undefined) {
    if (cache.size >= CACHE_LIMIT) cache.clear();
    folded = foldCharacter(String.fromCodePoint(code), letters);
    cache.set(code, folded);
  }
  return folded;
}

/**
 * Folds compatibility forms, other scripts' digits, spaces and dashes to their plain forms, and drops
 * invisible characters. Each code point is folded by itself, so folding a stream chunk by chunk gives the same text.
 *
 * @example
 * ```ts
 * import { fold } from "@baluster/core";
 *
 * const { text, original } = fold("Ｃa\u200bfé", { letters: true });
 * console.log(text, original(0, 4)); // cafe { start: 0, end: 5 }
 * ```
 */
export function fold(source: string, { letters = false }: FoldOptions = {}): Folded {
  // Only characters that change length are recorded: [folded start, folded end, start, end].
  const shifts: [number, number, number, number][] = [];
  let growth = 0;
  // A run includes its spaces, so that a sentence in another script needs only one call.
  const runs = letters ? /[^\t-\r -~][^!-~]*/g : /[^\0-\x7f][^!-~]*/g;
  // With `+=` the engine would keep every part, and join those of all a long text's pieces in one stall.
  const parts: string[] = [];
  let copied = 0;
  for (let run = runs.exec(source); run; run = runs.exec(source)) {
    for (let at = run.index, size = 1; at < runs.lastIndex; at += size) {
      const code = source.codePointAt(at) ?? 0;
      size = code > 0xffff ? 2 : 1;
      const plain = cachedFold(code, letters);
      if (plain.length === size && plain.codePointAt(0) === code) continue;
      parts.push(source.slice(copied, at), plain);
      copied = at + size;
      if (plain.length === size) continue;
      shifts.push([at + growth, at + growth + plain.length, at, copied]);
      growth += plain.length - size;
    }
  }
  const folded = parts.length > 0 ? parts.join("") + source.slice(copied) : source;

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
