// The Markdown and HTML that can stand inside a word or phrase without a reader seeing it.
import { type Steps, shouldYield } from "@baluster/core/toolkit";

// Tags that start a new block, such as <p> and <td>, keep the words around them apart.
const INLINE =
  "a|abbr|b|bdi|br|cite|code|del|em|font|i|ins|kbd|mark|nobr|s|samp|small|span|strike|strong|sub|sup|tt|u|var|wbr";
const TAG_START = String.raw`<\\?/?(?:${INLINE})(?:(?:\s|\\?/)[^<>]{0,1000})?`;
const TARGET_START = String.raw`\]\([^()\n]{0,1000}`;
const LETTER = String.raw`[a-z\d\u00c0-\u052f]`;

/** Markup that may hold spaces, with its unfinished form at the end of a text. */
export const LONG_MARKUP = new RegExp(String.raw`${TAG_START}(?:>|$)|${TARGET_START}(?:\)|$)`, "gi");

const MARKUP = new RegExp(
  [
    `${TAG_START}>`,
    String.raw`${TARGET_START}\)`,
    String.raw`\*{2,6}|~~|\x60{1,3}`,
    // One of these inside a word is part of a name, a product or an index. A "*" between spaces is a bullet.
    String.raw`(?:(?<![\\\x1b]|${LETTER})|(?<=\\[nrt]|\[[\d;]{0,20}m))(?:_{1,3}|\[|(?<=\S)\*|\*(?=\S))`,
    String.raw`(?<=${LETTER})(?:_{1,3}(?!_|${LETTER})|\*(?!${LETTER}))`,
    String.raw`>(?<=(?:\n|\\n)[> ]{1,8})`,
  ].join("|"),
  "iy",
);
/** The characters that markup starts with. */
const MARK = /[<\]*~`_[>]/g;

/** Whether a text has a link's target or a tag's attributes, which can hold words of their own. */
export const holdsHiddenText = (text: string): boolean =>
  /\]\(|<\\?\/?[a-z]{1,6}[\s\\/]{1,1000}[^\s\\/>]/i.test(text);

// Folding drops this character and keeps the offsets.
const INVISIBLE = "\u2063";

/** The text with its markup made invisible, and a <br> made a space. Offsets stay as they are. */
export function* withoutMarkup(text: string): Steps<string> {
  let [result, copied] = ["", 0];
  const pieces: string[] = [];
  for (let at = 0; ; ) {
    MARK.lastIndex = at;
    if (!MARK.test(text)) return result + pieces.join("") + text.slice(copied);
    at = MARK.lastIndex;
    MARKUP.lastIndex = at - 1;
    const markup = MARKUP.exec(text)?.[0];
    if (markup) {
      pieces.push(
        text.slice(copied, at - 1),
        (/^<br\b/i.test(markup) ? " " : "").padEnd(markup.length, INVISIBLE),
      );
      at = copied = at - 1 + markup.length;
    }
    if (shouldYield()) {
      // Joined as we go: millions of separate pieces would take far more memory than their text.
      result += pieces.splice(0).join("");
      yield;
    }
  }
}
