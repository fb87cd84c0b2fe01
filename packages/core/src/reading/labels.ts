import { LONGEST_NAME } from "./named-value.js";

/** What a separator labels on its line. With no `span`, the value is a nested one, or is on later lines. */
export interface Labelled {
  readonly span?: readonly [start: number, end: number];
  readonly exact?: boolean;
  /** The bracket that opens a nested value, or the tag that will close it. "" for the lines below. */
  readonly opens?: string;
  /** Where to read on. */
  readonly next: number;
}

/** The `n` of an escaped line break is no part of the name after it. */
const NO_ESCAPE = "(?!(?<=\\\\)[nrt])";
// Quotes, emphasis and blanked colour codes may stand between a name and its separator.
const NAME = /* @__PURE__ */ new RegExp(
  `(?<=(${NO_ESCAPE}\\p{L}(?:[\\p{L}\\p{M}\\d_/()[\\]#°º-]|[.'’](?=\\p{L})|(?<! ) ){0,${LONGEST_NAME}})\\.?(?:</(?:b|strong|em)>)?[\\\\"'*\` ]{0,24})`,
  "uy",
);
/** In `create(name=…`, the name starts after the bracket. */
const OPEN_CALL = /^.*[([](?![^([]*[)\]])/;
/** A Python statement also ends with a colon, and is not a label. */
const BLOCK = /^\s{0,80}(?:if|elif|while|for|with|def|class|except|case) /;
const TAG = /(?<=<(?:\w{1,20}:)?([A-Za-z][\w.-]{0,60})(?: [^<>]{0,100}(?<!\/))?)/y;
/** The emphasis or the element that holds a label may close after its colon. */
const GAP =
  /(?:=>|={1,3}|[:：](?:\*\*(?= )| ?<\/(?:b|strong|em|label|span|t[dh]|dt)>(?: ?<(?:td|dd|span)\b[^<>]{0,100}>)?)?)[ \t]{0,64}/y;
const CDATA = /<!\[CDATA\[([^\]]{0,1000})\]\]>/y;
const QUOTE = /\\{0,3}["']|[`“‘]|\*\*(?=[^*\s][^*:]{0,200}\*\*)/y;
const INNER_QUOTE = /(?<=\\)|''|['’]\p{L}/uy;
const MOST_INNER_QUOTES = 64;
const CLOSERS: Record<string, string> = { "“": "”", "‘": "’" };
/** A value with no quotes ends at the next cell, or at the end of a string that the label is in. */
const BARE_END = /[\t|;]| {2}|\\[n"]|"(?=[,}\]]|$)|, ?["']|\}|<\/?[a-z]/g;
const WORD_END = /(?<!\d,)\s|[|;&"<]|'(?!\p{L})/gu;
const QUERY_END = /[\t|;&"<]|'(?![A-Za-z])| [\w.]{1,40}=| {2}/g;

function sticky(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The name before a `:`, a `=`, or the `>` of a tag. */
export function nameBefore(text: string, at: number): string | undefined {
  if (text[at] === ">") return sticky(TAG, text, at)?.[1];
  const words = sticky(NAME, text, at)?.[1]?.trimEnd().replace(OPEN_CALL, "");
  const last = words?.slice(words.lastIndexOf(" ") + 1);
  // An identifier is a whole name, whatever words stand before it.
  return text[at] === "=" || /_|\p{Ll}\p{Lu}/u.test(last ?? "") ? last : words;
}

/** The quoted text that starts here, or the rest of the line if its quote is not closed. */
export function quotedAt(text: string, at: number): Labelled | undefined {
  const opener = sticky(QUOTE, text, at)?.[0];
  if (!opener) return undefined;
  const closer = CLOSERS[opener] ?? opener;
  const start = at + opener.length;
  let end = text.indexOf(closer, start);
  // Escaped, doubled, or the apostrophe of a name.
  for (let inner = 0; end >= 0 && sticky(INNER_QUOTE, text, end); inner++) {
    end = inner < MOST_INNER_QUOTES ? text.indexOf(closer, end + (text[end + 1] === "'" ? 2 : 1)) : -1;
  }
  if (end < 0) return { span: [start, text.length], exact: false, next: text.length };
  return { span: [start, end], exact: true, next: end + closer.length };
}

/** Reads the values after the separators of one line. It remembers ends, so that a line is searched once. */
export function valueReader(text: string): (at: number, name: string) => Labelled | undefined {
  const ends = new Map<RegExp, number>();
  function endOf(pattern: RegExp, from: number): number {
    if ((ends.get(pattern) ?? -1) < from)
      ends.set(pattern, sticky(pattern, text, from)?.index ?? text.length);
    return ends.get(pattern) as number;
  }

  function element(start: number, name: string): Labelled {
    const [section, data = ""] = sticky(CDATA, text, start) ?? [];
    if (section) {
      const next = start + section.length;
      return { span: [next - "]]>".length - data.length, next - "]]>".length], exact: true, next };
    }
    const found = text.indexOf("<", start);
    const end = found < 0 ? text.length : found;
    return text.startsWith("</", end) && end > start
      ? { span: [start, end], exact: true, next: end }
      : { opens: name, next: start };
  }

  return (at, name) => {
    if (text[at] === ">") return element(at + 1, name);
    const gap = sticky(GAP, text, at)?.[0] ?? "";
    const start = at + gap.length;
    const first = text[start] ?? "";
    if (first === "{" || first === "[") return { opens: first, next: start + 1 };
    const quoted = quotedAt(text, start);
    if (quoted) return quoted;
    const assigns = text[at] === "=";
    if (!assigns && /^(?:[|>][+-]?)?$/.test(text.slice(start, start + 3))) {
      return BLOCK.test(text) ? undefined : { opens: "", next: text.length };
    }
    // In `last_name = parts` and `Name::new`, what follows is code.
    if (/[:/]/.test(first) || (assigns && gap.length > 1 && !/[\p{Lu}\p{Lo}\d]/u.test(first)))
      return undefined;
    // In a log's line, lower-case words after a value are the message.
    const end = endOf(!assigns ? BARE_END : /\p{Ll}/u.test(first) ? WORD_END : QUERY_END, start);
    return end > start ? { span: [start, end], exact: false, next: start } : undefined;
  };
}
