/**
 * What Unicode tells a renderer to leave out, and the marks around annotations. Also lone first halves of such
 * characters, which would meet a second half once the text between them is removed.
 */
export const INVISIBLE = String.raw`[\p{DI}\ufff9-\ufffb\u{d82f}\u{d834}\u{db40}-\u{db43}]`;

/** One visible letter or mark of these scripts, named by their ISO 15924 codes. */
export function letterOf(scripts: string): string {
  const properties = scripts.split(" ").map((script) => String.raw`\p{scx=${script}}`);
  return String.raw`(?:(?![\p{DI}\p{scx=Latn}])(?=[\p{L}\p{M}])[${properties.join("")}])`;
}

export function typeOf(character: string): string {
  if (/[\u{e0000}-\u{e007f}]/u.test(character)) return "TAG_CHARACTER";
  if (/\p{Bidi_Control}/u.test(character)) return "BIDI_CONTROL";
  return /\p{Variation_Selector}/u.test(character) ? "VARIATION_SELECTOR" : "ZERO_WIDTH";
}
