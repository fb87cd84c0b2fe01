import type { Place } from "@baluster/core";
import { type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Entry } from "./records.js";
import { type Token, type TokenTypes, tokenText } from "./syntax.js";

/** A place where a text names a token, exactly or as a model has altered it. */
export interface Mention {
  readonly start: number;
  readonly end: number;
  readonly written: string;
  /** What it may stand for, the likeliest first. There are two only where a detector may give any type. */
  readonly tokens: readonly Token[];
  /** "marked" has kept a token's brackets or its capitals. "plain" has not, and may well be a name in code. */
  readonly form: "exact" | "marked" | "plain";
}

// As written plainly, and for Markdown, JSON, URLs, HTML and East Asian text.
export const OPEN = String.raw`(?:\\{0,2}\[|%5B|&#91;|&#x5B;|&lsqb;|&lbrack;|[［【])`;
const CLOSE = String.raw`(?:\\{0,2}\]|%5D|&#93;|&#x5D;|&rsqb;|&rbrack;|[］】])`;
const UNDERSCORE = String.raw`(?:\\{0,2}_|&#95;|&#x5F;|&lowbar;)`;
const GAP = `(?:${UNDERSCORE}|[ -])`;
const NUMBER = String.raw`([1-9]\d{0,14})`;
const ANY_TYPE = String.raw`(?:[a-z\d-]|${UNDERSCORE}){1,64}`;
// Without brackets, a hyphen ends the word before the token.
const ANY_BARE_TYPE = String.raw`(?:[a-z\d]|${UNDERSCORE}){1,64}`;
// Underscores around a token are Markdown's emphasis, unless they join it to a longer name.
const WORD_START = String.raw`(?:(?<![a-z\d]${UNDERSCORE}{0,3})|(?<=%[\da-f]{2}))(?=[a-z\d])`;
const WORD_END = String.raw`(?!${UNDERSCORE}{0,3}[a-z\d])`;

const UNDERSCORES = new RegExp(UNDERSCORE, "gi");
/** How much text before a mention, and after it, can decide what it is. */
export const CONTEXT_LENGTH = 32;
/** A type of 64 characters that are all escaped, with its number and brackets, and what is read after them. */
export const LONGEST_MENTION = 64 * "&lowbar;".length + 48 + CONTEXT_LENGTH;
const STEP_LENGTH = 8192;

/** A type's letters and digits, which every alteration keeps. */
export const letters = (type: string): string =>
  type.replace(UNDERSCORES, "").replace(/[_ -]/g, "").toUpperCase();

function mentionPattern({ named, open }: TokenTypes): RegExp {
  const joinedBy = (join: string) => named.map((type) => type.replaceAll("_", join)).join("|");
  const any = open ? `|${ANY_BARE_TYPE}` : "";
  return new RegExp(
    [
      `${OPEN} ?(${joinedBy(GAP)})${GAP}${NUMBER} ?${CLOSE}`,
      ...(open ? [`${OPEN}(${ANY_TYPE})${UNDERSCORE}${NUMBER}${CLOSE}`] : []),
      `${WORD_START}(${joinedBy(UNDERSCORE)}${any})${UNDERSCORE}${NUMBER}${WORD_END}`,
    ].join("|"),
    "gi",
  );
}

/** In `C:\Users\[PERSON_1]` the backslash belongs to the path, and escapes nothing. */
function pathSeparators(before: string, matched: string): number {
  const count = /^\\*/.exec(matched)?.[0].length ?? 0;
  return !matched.endsWith("\\]") && (count > 1 || /[\w:.\]\\]$/.test(before)) ? count : 0;
}

const OPENED = new RegExp(`^${OPEN}`, "i");
const hasBrackets = (written: string): boolean => OPENED.test(written);

/** An index, a property, a variable, a call, a JSON key or a mailbox. */
const isUsedAsName = (before: string, written: string, after: string): boolean =>
  written.startsWith("[") ? /\w$/.test(before) : /(?:\w\.|\$)$/.test(before) || /^(?:[(@]|":)/.test(after);

/** Finds the mentions in a text, from an offset on. */
export type FindMentions = (text: string, from?: number) => Mention[];

export function mentionFinder(types: TokenTypes): FindMentions {
  const pattern = mentionPattern(types);
  const named = new Set(types.named);
  const byLetters = new Map(types.named.map((type) => [letters(type), type]));

  function mentionAt(text: string, match: RegExpExecArray): Mention | undefined {
    const [name = "", digits] = match.slice(1).filter((group) => group !== undefined);
    const before = text.slice(Math.max(0, match.index - CONTEXT_LENGTH), match.index);
    const start = match.index + pathSeparators(before, match[0]);
    const end = match.index + match[0].length;
    const written = text.slice(start, end);
    const spelled = name.replace(UNDERSCORES, "_");
    const number = Number(digits);
    const tokenOf = (type: string): Token => ({ text: tokenText(type, number), type, number });
    const meant = named.has(spelled) ? spelled : byLetters.get(letters(spelled));
    const tokens = [...new Set([spelled, meant ?? spelled.toUpperCase()])]
      .filter((type) => types.open || named.has(type))
      .map(tokenOf);
    if (tokens[0]?.text === written) return { start, end, written, tokens, form: "exact" };

    const keptCase = [meant, spelled.toUpperCase()].includes(spelled);
    if (!keptCase && isUsedAsName(before, written, text.slice(end, end + 2))) return undefined;
    // "[Person 1]" is ordinary prose too.
    const keptBrackets = hasBrackets(written) && !/ \d/.test(written);
    return { start, end, written, tokens, form: meant && (keptCase || keptBrackets) ? "marked" : "plain" };
  }

  return (text, from = 0) => {
    const mentions: Mention[] = [];
    pattern.lastIndex = from;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const mention = mentionAt(text, match);
      if (mention) mentions.push(mention);
    }
    return mentions;
  };
}

/** Shows each mention of a text to `visit`, in order. */
export function* mentionsInSteps(
  find: FindMentions,
  text: string,
  visit: (mention: Mention) => void,
): Steps<void> {
  for (let from = 0; from < text.length; ) {
    const offset = Math.max(0, from - CONTEXT_LENGTH);
    const limit = from + STEP_LENGTH;
    const piece = text.slice(offset, limit + LONGEST_MENTION);
    const mentions = find(piece, from - offset).filter(({ start }) => start + offset < limit);
    for (const mention of mentions)
      visit({ ...mention, start: mention.start + offset, end: mention.end + offset });
    from = Math.max(limit, offset + (mentions.at(-1)?.end ?? 0));
    if (shouldYield(piece.length)) yield;
  }
}

/** A text with its mentions rewritten. In a key, a name without brackets, such as `PHONE_NUMBER_1`, is left alone. */
export function* mapMentions(
  find: FindMentions,
  text: string,
  place: Place | undefined,
  replace: (mention: Mention) => string,
): Steps<string> {
  let [mapped, from] = ["", 0];
  yield* mentionsInSteps(find, text, (mention) => {
    if (place?.kind === "key" && !hasBrackets(mention.written)) return;
    mapped += text.slice(from, mention.start) + replace(mention);
    from = mention.end;
  });
  return mapped + text.slice(from);
}

/** The entry of the first token that a mention may stand for and that has one. */
export const entryOf = ({ tokens }: Mention, entries: ReadonlyMap<string, Entry>): Entry | undefined =>
  tokens.map(({ text }) => entries.get(text)).find(Boolean);
