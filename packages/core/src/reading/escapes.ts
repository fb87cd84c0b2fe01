/** A terminal's colour code. It ends in a letter, which would join the value after it to a word. */
export const COLOUR = "(?:\\x1b|\\\\u001[Bb])\\[[\\d;]{0,20}[mK]";

const ACCENTS: Record<string, string> = {
  grave: "\u0300",
  acute: "\u0301",
  circ: "\u0302",
  tilde: "\u0303",
  uml: "\u0308",
  ring: "\u030a",
  caron: "\u030c",
  cedil: "\u0327",
  ogon: "\u0328",
};

/** HTML has over 2,000 named entities. These are the ones that can stand in or beside a value. */
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  lsquo: "‘",
  rsquo: "’",
  nbsp: " ",
  thinsp: " ",
  shy: "\u00ad",
  zwj: "\u200d",
  zwnj: "\u200c",
  ndash: "–",
  mdash: "—",
  hyphen: "-",
  commat: "@",
  period: ".",
  plus: "+",
  lowbar: "_",
  colon: ":",
  sol: "/",
  lpar: "(",
  rpar: ")",
  szlig: "ß",
  oslash: "ø",
  Oslash: "Ø",
  aelig: "æ",
  AElig: "Æ",
};

const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

const TAIL_BYTE = "%[89ABab][\\dA-Fa-f]";

/** Matches one escape. `%25` and escaped letters stay, since "100%25" and "5%off" are not always URLs. */
export const escapePattern = (): RegExp =>
  new RegExp(
    [
      COLOUR,
      "\\\\(?:[nrt/_.+()@-]|u[\\dA-Fa-f]{4})",
      "%(?:2[0267-9B-Fb-f]|3[A-Fa-f]|40)",
      `%[CDcd][\\dA-Fa-f]${TAIL_BYTE}|%[Ee][\\dA-Fa-f](?:${TAIL_BYTE}){2}`,
      `&(?:#\\d{1,7}|#[Xx][\\dA-Fa-f]{1,6}|[A-Za-z](?:${Object.keys(ACCENTS).join("|")})|${Object.keys(ENTITIES).join("|")});`,
    ].join("|"),
    "g",
  );

function entity(name: string): string | undefined {
  if (name[0] !== "#") return ENTITIES[name] ?? `${name[0]}${ACCENTS[name.slice(1)]}`.normalize();
  const code = Number(name.slice(1).replace(/^x/i, "0x"));
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

function percent(written: string): string | undefined {
  try {
    return decodeURIComponent(written);
  } catch {
    return undefined;
  }
}

/** What an escape stands for. Undefined if it turns out to be none. */
export function unescaped(written: string): string | undefined {
  if (written.includes("[")) return " ";
  if (written[0] === "&") return entity(written.slice(1, -1));
  if (written[0] === "%") return percent(written);
  if (written.length > 2) return String.fromCharCode(Number.parseInt(written.slice(2), 16));
  return CONTROLS[written.slice(1)] ?? written.slice(1);
}
