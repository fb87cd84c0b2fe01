import type { StreetFormat } from "../format.js";

export const turkish: StreetFormat = { middle: "caddesi cad sokak sokağı sk bulvarı" };
