/** The named character references that stand for punctuation of addresses and markup. */
const NAMED = new Map(
  Object.entries({
    Tab: "\t",
    NewLine: "\n",
    amp: "&",
    apos: "'",
    bsol: "\\",
    colon: ":",
    commat: "@",
    equals: "=",
    gt: ">",
    lpar: "(",
    lt: "<",
    num: "#",
    percnt: "%",
    period: ".",
    plus: "+",
    quest: "?",
    quot: '"',
    rpar: ")",
    sol: "/",
  }),
);

// HTML takes a numeric reference without its semicolon, and with any number of leading zeros.
const REFERENCE = /&#\d+;?|&#x[\da-f]+;?|&[a-z][a-z\d]{1,31};/gi;
const ESCAPE = new RegExp(`${REFERENCE.source}|\\\\[!-/:-@[-\`{-~]`, "gi");

function meaning(written: string): string | undefined {
  if (written.startsWith("\\")) return written.slice(1);
  if (!written.startsWith("&#")) return NAMED.get(written.slice(1, -1));
  const code = Number(`0${written.slice(2).replace(";", "")}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

/** A name that is not known here may be a kind of space, so it is dropped. */
export const withoutReferences = (text: string): string =>
  text.replace(REFERENCE, (written) => meaning(written) ?? "");

/** The text with character references and Markdown's backslashes undone; undefined if it has none. */
export function unescaped(written: string): { text: string; origin(offset: number): number } | undefined {
  let origins: Uint32Array | undefined;
  let [text, copied] = ["", 0];
  for (const { 0: sequence, index } of written.matchAll(ESCAPE)) {
    const character = meaning(sequence);
    if (character === undefined) continue;
    origins ??= new Uint32Array(written.length);
    for (let at = copied; at < index; at++) origins[text.length + at - copied] = at;
    text += written.slice(copied, index) + character;
    origins.fill(index, text.length - character.length, text.length);
    copied = index + sequence.length;
  }
  if (!origins) return undefined;
  const [map, mapped] = [origins, text.length];
  return {
    text: text + written.slice(copied),
    origin: (offset) => (offset < mapped ? (map[offset] as number) : copied + offset - mapped),
  };
}
