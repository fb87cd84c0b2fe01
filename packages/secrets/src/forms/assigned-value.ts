import { LONGEST_VALUE, type TriggerMatch } from "../form.js";

/** The value after a name, without its quotes. */
export interface AssignedValue {
  readonly text: string;
  readonly start: number;
  readonly quoted: boolean;
  /** The next few characters on its line. */
  readonly after: string;
}

const upTo = (unit: string): RegExp => new RegExp(`(?:${unit}){0,${LONGEST_VALUE}}`, "y");

// Within raw JSON, a string of any other kind ends no later than the JSON string around it.
const INSIDE: Readonly<Record<string, RegExp>> = {
  '"': upTo(String.raw`[^"\\\n]|\\.`),
  "'": upTo(String.raw`[^'"\\\n]|\\.|''|"(?![,:]"|[}\]])`),
  "`": upTo('[^`"\\n]'),
  "&quot;": upTo('(?!&quot;)[^"\\n]'),
  "“": upTo('[^“”"\\n]'),
  '\\"': upTo(String.raw`[^"\\\n]|\\\\\\.|\\\\[^\\"]|\\[^"\\]`),
  '\\\\\\"': upTo(String.raw`[^"\\\n]`),
};
const OPENER = /[bru]?(?:"""|'''|(?:\\{3}|\\)?"|['`“]|&quot;)/y;
const CLOSER = /\\{0,3}(?:["'`”]|&quot;);?/y;
const AFTER = /\S{0,2}[ \t]{0,8}[^\n]?/y;
const BARE = new RegExp(`[^\\s\\u3000-\\u303f\\uff0c]{0,160}[\\w+/.~%-]{0,${LONGEST_VALUE}}={0,2}`, "y");

/** What follows a string's end, as in `"Enter password:", 1, "…"` or `"password=" + input + "…"`. */
const BETWEEN_STRINGS =
  /^\s*(?:[,:}\])](?:[\s,:;{}[\]()\d.eE+-]|true|false|null)*$|[+,.] |\+[\w.]+\+$|\)[;,.{)])/;

/**
 * The next field, the end of the string or element around the value, an escaped line break, a colour code, or
 * the rest of a sentence in a script without spaces.
 */
const BARE_END =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
  /(?:[;,]|&(?!.*[#^*(!$]))[A-Za-z_][\w.-]*[=:]|%26\w+%3D|\]\]>|\)\]\(|;[A-Z][a-z]+$|,\\*["'{[]|\\*["'`](?:[,;:)}\]>.]|\/>|$)|\\+[nr]|<\/|<br|(?<=[!-~]{4})[,;]?[\u2e80-\ud7ff]|(?:\x1b|\\u001b)\[/;

function bareText(word: string): string {
  // Pairs are skipped, so that an escaped backslash does not start an escape.
  const end = word.replace(/\\\\(?!\\*")/g, "__").search(BARE_END);
  let text = end < 0 ? word : word.slice(0, end);
  // Among other symbols, a last full stop or bracket is likely to be one more.
  if (/[@#%^*~]/.test(text) && !/^[$%#@*{]/.test(text)) return text.replace(/[,;]$/, "");
  for (let trimmed = 0; trimmed < 8; trimmed++) {
    const opener = "([{"[")]}".indexOf(text.at(-1) ?? " ")];
    if (!(opener ? !text.includes(opener) : /(?:[,;]|[^.]\.)$/.test(text.slice(-2)))) break;
    text = text.slice(0, -1);
  }
  return text;
}

const PLAIN_WORDS = /[a-z ]{0,160}\S{0,24}/y;
const PHRASE = /^(?:[a-z]{3,}(?: [a-z]{3,}){3,}(?=$|\\[nr])|[a-z]+(?: [a-z]+)+(?=\w{0,8};[A-Z]\w+=)\w*)/;
const OF_SENTENCE =
  /\b(?:the|and|not|are|for|too|you|your|this|that|with|from|was|has|have|must|should|can|will|use|when|run|psql)\b/;

/** A password of several words and no quotes: it runs to the end of its line, or to the next field. */
export function readPhrase({ read }: TriggerMatch, start: number): AssignedValue | undefined {
  const words = read(PLAIN_WORDS, start);
  const [text] = PHRASE.exec(words) ?? [];
  return text && !OF_SENTENCE.test(text) ? { text, start, quoted: true, after: "" } : undefined;
}

/** Reads a quoted or bare value. A quote that is never closed gives the word after it. */
export function readValue({ read }: TriggerMatch, at: number): AssignedValue | undefined {
  const opener = read(OPENER, at);
  const start = at + opener.length;
  const inside = INSIDE[opener.replace(/^[bru]|""(?=")|''(?=')/g, "")];
  if (inside) {
    const text = read(inside, start);
    if (BETWEEN_STRINGS.test(text.slice(0, 256))) return undefined;
    const closer = read(CLOSER, start + text.length);
    if (closer) return { text, start, quoted: true, after: closer };
  }
  const text = bareText(read(BARE, start));
  return { text, start, quoted: false, after: read(AFTER, start + text.length) };
}
