import type { StreetFormat } from "../format.js";

export const dutch: StreetFormat = { endings: "straat laan gracht plein kade dijk singel dreef" };
