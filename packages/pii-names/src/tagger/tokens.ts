/** Gets each token's span, and a spelling where the token is not known by its own letters. */
export type TokenSink = (start: number, end: number, spelling?: string) => void;

const LONGEST_WORD = 30;

// What pii leaves in a value's place. An address's label reads as the address did, so its neighbours do too.
const LABEL = /\[(?:[A-Z][A-Z\d_-]{1,70}|[\w-]{1,64}_\d{1,9})\]/y;
// A mask shows at most four characters, and no more than it hides. Stars that are closed again are Markdown.
const MASK =
  /\*{4,}(?:.{0,3}[\p{L}\d](?![\p{L}\d]))?|(?:\*{3}[\p{L}\d]{2,3}|\*\*[\p{L}\d]{1,2})(?![\p{L}\d]|[^*]{0,60}(?<!\s)\*\*)/uy;
// "@Maria" and "#Maria" are left to be read as words.
const HANDLE = /[@#](?![A-Z][a-z]+\b)[A-Za-z_]\w*/y;
const EMAIL = /[\w.+*-]{1,64}@[\w*-]{1,63}\.[\w.-]{0,200}\w/y;
const REST_OF_URL = /:\/\/[^\s"'<>)\]|,]*/y;
const OTHER_SCRIPT = /(?:(?!\p{Script=Latin})[\p{L}\p{M}])+/uy;

/** By the code of the first character. 128 stands for all beyond ASCII. */
const SPECIALS = new Map([
  [91, { pattern: LABEL, spelling: "<label>" }],
  [42, { pattern: MASK, spelling: "<label>" }],
  [64, { pattern: HANDLE, spelling: "<handle>" }],
  [35, { pattern: HANDLE, spelling: "<tag>" }],
  [128, { pattern: OTHER_SCRIPT, spelling: "<script>" }],
]);

/** Punctuation is spelled with the spaces around it: the dot of "J. Doe" is not that of "user.name". */
const MARKS = Array.from({ length: 128 * 4 }, (_, index) => {
  return `${index & 2 ? " " : ""}${String.fromCharCode(index >> 2)}${index & 1 ? " " : ""}`;
});
const PLAIN_MARKS: Record<string, string> = { "‘": "'", "’": "'", "“": '"', "”": '"', "«": '"', "»": '"' };

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export function isWordUnit(code: number): boolean {
  if (code < 128)
    return ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57) || code === 95;
  // Latin letters with their accents, but for the signs of multiplication and division among them.
  if (code < 0x2b0) return code >= 0xc0 && code !== 0xd7 && code !== 0xf7;
  return (code >= 0x300 && code < 0x370) || (code >= 0x1e00 && code < 0x1f00);
}

const isApostrophe = (code: number): boolean => code === 39 || code === 0x2019;
const codeAt = (text: string, at: number): number => (at >= 0 && at < text.length ? text.charCodeAt(at) : 32);

const isPossessive = (text: string, at: number): boolean =>
  isApostrophe(codeAt(text, at)) && (codeAt(text, at + 1) | 32) === 115 && !isWordUnit(codeAt(text, at + 2));

function endOfWord(text: string, start: number): number {
  let end = start;
  for (;;) {
    while (isWordUnit(codeAt(text, end))) end++;
    // SQL doubles the apostrophe of O'Brien.
    if (
      end === start + 1 &&
      codeAt(text, end) === 39 &&
      codeAt(text, end + 1) === 39 &&
      isWordUnit(codeAt(text, end + 2))
    )
      end++;
    const joins = isApostrophe(codeAt(text, end)) && isWordUnit(codeAt(text, end + 1));
    if (!joins || isPossessive(text, end)) return end;
    end++;
  }
}

function markAt(text: string, at: number): string {
  const code = text.charCodeAt(at);
  const plain = code < 128 ? code : (PLAIN_MARKS[text.charAt(at)]?.charCodeAt(0) ?? 0);
  const spacing = (codeAt(text, at - 1) <= 32 ? 2 : 0) + (codeAt(text, at + 1) <= 32 ? 1 : 0);
  return MARKS[plain * 4 + spacing] ?? "";
}

/** The token that starts with a mark or a letter of another script: its end, and its spelling. */
function symbolAt(text: string, at: number, followsToken: boolean): [end: number, spelling: string] {
  const code = text.charCodeAt(at);
  const special = SPECIALS.get(Math.min(code, 128));
  const end = special ? endOf(special.pattern, text, at) : at;
  if (special && end > at) return [end, text.startsWith("[EMAIL", at) ? "<email>" : special.spelling];
  return followsToken && isPossessive(text, at) ? [at + 2, "<possessive>"] : [at + 1, markAt(text, at)];
}

/** Cuts a line into words, marks, and things that are never part of a name, which are spelled as "<url>" is. */
export function tokenize(text: string, sink: TokenSink): void {
  // The next "@", and the last space before it. Only between the two can an e-mail address start.
  let sign = -1;
  let signSpace = 0;
  for (let at = 0, last = -1; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (code <= 32) {
      if (at === last && (code === 9 || text.startsWith("   ", at))) sink(at, at + 1, "<gap>");
      at++;
      continue;
    }
    if (sign < at) {
      sign = text.indexOf("@", at);
      signSpace = sign < 0 ? text.length : text.lastIndexOf(" ", sign);
      if (sign < 0) sign = text.length;
    }
    let end = at > signSpace ? endOf(EMAIL, text, at) : at;
    let spelling: string | undefined;
    if (end > at) spelling = "<email>";
    else if (isWordUnit(code)) {
      end = endOfWord(text, at);
      const urlEnd = codeAt(text, end) === 58 ? endOf(REST_OF_URL, text, end) : end;
      spelling = urlEnd > end ? "<url>" : end - at > LONGEST_WORD ? "<long>" : undefined;
      end = urlEnd;
    } else [end, spelling] = symbolAt(text, at, at === last);
    sink(at, end, spelling);
    at = end;
    last = end;
  }
}
