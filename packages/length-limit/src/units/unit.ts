export interface Unit {
  /** The unit's name in the plural, as a block's reason shows it. */
  readonly label: string;
  /**
   * How many units start in `text`. `before` ends with the code point before it, or is empty. The counts of a text's
   * graphemes must add up to the count of the whole, which is what lets a stream be cut as the whole is.
   */
  readonly count: (text: string, before: string) => number;
}

/** How often a global pattern matches in `text`. It may look behind by one code point, into `before`. */
export function countMatches(pattern: RegExp, text: string, before = ""): number {
  const behind = before.slice(-2);
  const window = behind + text;
  let count = 0;
  for (pattern.lastIndex = behind.length; pattern.test(window); ) count++;
  return count;
}
