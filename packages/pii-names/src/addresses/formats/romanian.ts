import type { StreetFormat } from "../format.js";

export const romanian: StreetFormat = { first: "str strada bulevardul calea aleea" };
