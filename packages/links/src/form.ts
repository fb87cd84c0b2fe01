/** A piece of markup that an address follows. */
export interface Form {
  /**
   * With the `g` flag. It ends in punctuation that no scheme or host holds, such as `(` or `=`. If it can
   * span white space, it must also match an unfinished opening at the end of the text, so that a stream waits.
   */
  readonly opening: RegExp;
  /** A string that every opening holds, such as `=`. A text without it is not searched, which saves time. */
  readonly needs?: string;
  /** What parts the address from a label after it, as `|` does in Slack's `<address|label>`. */
  readonly labelMark?: string;
  /** The marks that may enclose the address. `<` is closed by `>`. */
  readonly quotes: string;
  /** Besides white space, what ends an address that is not enclosed. */
  readonly closers: string;
  /** Which schemes to refuse besides those that fetch or run something. It is tested on the address's start. */
  readonly otherSchemes?: RegExp;
  /**
   * For a value that is not one address: a `"list"` of them, or a pattern that refuses the value by its start.
   * The opening is then removed with the value.
   */
  readonly holds?: "list" | RegExp;
}

/** White space, with the `>` that begins each line of a Markdown quotation. */
export const GAP = String.raw`[^\S\r\n]*(?:[\r\n][\s>]*)?`;

/** Where only a link can stand: any scheme, but not `main.ts:12`, `std::move` or `name: value`. */
export const ANY_SCHEME = /^[a-z][a-z\d+-]+:[^\s:]|^[^:]{2,}:(?:\/\/|.*[?@])/i;

/** Where code looks the same, as in `<xs:element>`: a scheme with a host, a query or a recipient. */
export const SCHEME_WITH_TARGET = /^[^:]{2,}:(?:\/\/|.*[?@])/;
