// Ranges for character classes. They are spelled out, since `\p{…}` needs the slower `u` mode.

export const LATIN = "A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0300-\\u036f\\u1e00-\\u1eff";

/** The letters of Greek, Cyrillic, Armenian, Hebrew, Arabic, Thaana, Georgian and the Indic scripts. */
export const OTHER_ALPHABETS =
  "\\u0386-\\u0556\\u0561-\\u0587\\u05d0-\\u05ea\\u0620-\\u065f\\u0671-\\u06d3\\u0780-\\u07b1\\u0900-\\u0963\\u0971-\\u0df3\\u10a0-\\u10fa";

/** Scripts that touch a value with no space between: Thai, Lao, Burmese, Khmer, Japanese, Chinese, Korean. */
export const UNSPACED = "\\u0e01-\\u109f\\u1780-\\u17d3\\u3041-\\u9fff\\uac00-\\ud7a3";

/** In those scripts nothing shows where the name of an e-mail address starts. */
export const LONGEST_UNSPACED_NAME = 8;
