/** One kind of key, known by its shape alone. */
export interface VendorKey {
  /** The finding's type, which is also what replaces the key. */
  readonly type: string;
  /** The shortest text that is such a key: no flags, anchors or white space, and at most 256 characters. */
  readonly pattern: RegExp;
  /** The characters that a longer key goes on with, as one class. Default: letters, digits, `_` and `-`. */
  readonly rest?: RegExp;
  /** The vendor's page on this kind of key. */
  readonly docs: string;
}

export const BASE64 = /[\w+/=-]/;
export const DOTTED = /[\w.-]/;
