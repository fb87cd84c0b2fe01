const TOKEN = /\[([\w-]{1,64})_([1-9]\d{0,14})\]/g;
const LONGEST_TOKEN = 82;

export interface Token {
  /** As written: `[EMAIL_ADDRESS_1]`. */
  readonly text: string;
  readonly type: string;
  readonly number: number;
}

/** A detector's function may give any type, and not every one can be written in a token. */
export const tokenType = (type: string): string => type.replace(/[^\w-]/g, "_").slice(0, 64) || "CUSTOM";

export const tokenText = (type: string, number: number): string => `[${type}_${number}]`;

export const replaceTokens = (text: string, replace: (token: Token) => string): string =>
  text.replace(TOKEN, (written, type: string, number: string) =>
    replace({ text: written, type, number: Number(number) }),
  );

/** The tokens in whatever `walk` shows to its argument, in order. */
export function tokensIn(walk: (read: (text: string) => string) => unknown): Token[] {
  const tokens: Token[] = [];
  walk((text) =>
    replaceTokens(text, (token) => {
      tokens.push(token);
      return token.text;
    }),
  );
  return tokens;
}

/** Where a token may have begun that the text does not finish; or the text's length. */
export function unfinishedToken(text: string): number {
  const start = text.lastIndexOf("[");
  const open = start >= 0 && text.length - start < LONGEST_TOKEN && /^[\w-]*$/.test(text.slice(start + 1));
  return open ? start : text.length;
}
