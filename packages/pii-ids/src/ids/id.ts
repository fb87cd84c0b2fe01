/** The words that name a value. Lists are comma-separated phrases, written as `read/phrases.ts` describes. */
export interface Named {
  /** The type of its findings. */
  readonly type: string;
  /** Phrases that name nothing else. Right after one, a mistyped value is found too. */
  readonly cues: string;
  /** Phrases that have other meanings, such as "pan". They count only right beside a well-formed value. */
  readonly hints?: string;
  /** If set, a hint counts only where the text or the field names around it match this. */
  readonly topic?: RegExp;
}

/** One kind of identifier. */
export interface Id extends Named {
  /** The issuer's ISO 3166-1 code. A row without one always runs, and its shape must allow for typos. */
  readonly country?: string;
  /** The whole value, in capitals and without separators. */
  readonly shape: RegExp;
  /** Tests a value that has the shape, given in the same form. Any stdnum validator fits. */
  readonly check?: (value: string) => boolean | { readonly isValid: boolean };
  /** A way of writing it that nothing else has, which needs no cue. Case counts, and flags are ignored. */
  readonly unmistakable?: RegExp;
  /** A valid value as people write it: invented, or the issuer's published example. */
  readonly example: string;
}
