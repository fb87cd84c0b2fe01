import type { StreetFormat } from "../format.js";

/** As in "Rruga Myslym Shyri 12". Replace these words with your language's. */
export const __camel__: StreetFormat = { first: "rruga bulevardi" };
