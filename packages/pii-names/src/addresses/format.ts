/** The words for a street in one language, by where they stand. Write them in lower case, without a dot. */
export interface StreetFormat {
  /** After the number and the name, as in "14 Elm Road". */
  readonly last?: string;
  /** The same, for words that are often no street, as in "2 Google Drive". They need a postcode or the tagger's support. */
  readonly doubtfulLast?: string;
  /** Before the name, as in "Rua das Flores 123" and "8 rue Lepic". */
  readonly first?: string;
  /** Between the name and the number, as in "Berliner Straße 12". */
  readonly middle?: string;
  /** At the end of the name, as in "Lindenweg 12". */
  readonly endings?: string;
}
