/** How many code points a use may look at on each side. */
export const REACH = 128;

/** A place where writing needs an invisible character. The texts are sources of RegExps with the `u` flag. */
export interface Use {
  /** The invisible characters that stay: six at most. */
  readonly keep: string;
  /** The first of them. It must be given if there are several, as uses are looked up by it. */
  readonly first?: string;
  /** What must stand just before them. */
  readonly before?: string;
  /** What must stand just after them. */
  readonly after?: string;
  /** Whether `after` reads past the first visible character, so that a stream has to wait for more. */
  readonly far?: boolean;
}
