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
const LATIN = /[\p{Script=Latin}\u0300-\u036f]/u;
const OTHER_SCRIPT = /(?:(?!\p{Script=Latin})[\p{L}\p{M}])+/uy;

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
  if (code >= 128) return LATIN.test(String.fromCharCode(code));
  return ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57) || code === 95;
}

const isApostrophe = (code: number): boolean => code === 39 || code === 0x2019;
const codeAt = (text: string, at: number): number => (at >= 0 && at < text.length ? text.charCodeAt(at) : 32);

const isPossessive = (text: string, at: number): boolean =>
  isApostrophe(codeAt(text, at)) && (codeAt(text, at + 1) | 32) === 115 && !isWordUnit(codeAt(text, at + 2));

function endOfWord(text: string, start: number): number {
  let end = start;
  for (;;) {
    while (isWordUnit(codeAt(text, end))) end++;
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

/** Cuts a line into words, marks, and things that are never part of a name, which are spelled as "<url>" is. */
export function tokenize(text: string, sink: TokenSink): void {
  const mayHoldEmail = text.includes("@");
  let last = 0;
  const take = (start: number, end: number, spelling?: string): boolean => {
    if (end === start) return false;
    sink(start, end, spelling);
    last = end;
    return true;
  };

  for (let at = 0; at < text.length; at = Math.max(at + 1, last)) {
    const code = text.charCodeAt(at);
    if (code <= 32) {
      const isWide = code === 9 || (at === last && text.startsWith("   ", at));
      if (isWide && last > 0 && text.charCodeAt(at - 1) > 32) take(at, at + 1, "<gap>");
    } else if (mayHoldEmail && take(at, endOf(EMAIL, text, at), "<email>")) {
      // Taken whole.
    } else if (isWordUnit(code)) {
      const end = endOfWord(text, at);
      const urlEnd = codeAt(text, end) === 58 ? endOf(REST_OF_URL, text, end) : end;
      if (urlEnd > end) take(at, urlEnd, "<url>");
      else take(at, end, end - at > LONGEST_WORD ? "<long>" : undefined);
    } else {
      const isTaken =
        (code === 91 &&
          take(at, endOf(LABEL, text, at), text.startsWith("[EMAIL", at) ? "<email>" : "<label>")) ||
        (code === 42 && take(at, endOf(MASK, text, at), "<label>")) ||
        ((code === 64 || code === 35) &&
          take(at, endOf(HANDLE, text, at), code === 64 ? "<handle>" : "<tag>")) ||
        (at === last && at > 0 && isPossessive(text, at) && take(at, at + 2, "<possessive>")) ||
        (code > 127 && take(at, endOf(OTHER_SCRIPT, text, at), "<script>"));
      if (!isTaken) take(at, at + 1, markAt(text, at));
    }
  }
}
