/** One kind of key, known by its shape alone. */
export interface VendorKey {
  /** The finding's type, which is also what replaces the key. */
  readonly type: string;
  /** The shortest text that is such a key: 13 to 256 characters, with no flags, anchors or white space. */
  readonly pattern: RegExp;
  /** The characters that a longer key goes on with, as one class. Default: letters, digits, `_` and `-`. */
  readonly rest?: RegExp;
  /** Set if names or encoded data can start the same way. The key must then look random, and start a word. */
  readonly ambiguous?: boolean;
  /** Where the format was checked: the vendor's page, or a scanner's rule. */
  readonly docs: string;
}

/** No pattern matches fewer characters, so shorter words are not searched for keys. */
export const SHORTEST_KEY = 13;

/** The `rest` of a key in base64. */
export const BASE64 = /[\w+/=-]/;
/** The `rest` of a key whose parts are joined by dots. */
export const DOTTED = /[\w.-]/;
