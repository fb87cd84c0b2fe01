import type { StreetFormat } from "../format.js";

export const italian: StreetFormat = { first: "via viale piazza piazzale corso vicolo strada" };
