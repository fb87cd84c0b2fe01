export interface Token {
  /** As it is given out: `[EMAIL_ADDRESS_1]`. */
  readonly text: string;
  readonly type: string;
  readonly number: number;
}

/** The types that a guard's tokens can have. */
export interface TokenTypes {
  /** Those that its options name, as a token spells them. */
  readonly named: readonly string[];
  /** A detector of the user's may give any other. */
  readonly open: boolean;
}

/** A detector's function may give any type, and not every one can be written in a token. */
export const tokenType = (type: string): string => type.replace(/[^\w-]/g, "_").slice(0, 64) || "CUSTOM";

export const tokenText = (type: string, number: number): string => `[${type}_${number}]`;
