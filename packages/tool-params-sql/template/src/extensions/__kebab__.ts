/** Some of https://www.postgresql.org/docs/current/pgtrgm.html. Put your own extension's in their place. */
export const __camel__Functions: readonly string[] = ["show_trgm", "similarity", "word_similarity"];
