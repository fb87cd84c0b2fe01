import type { StreetFormat } from "../format.js";

export const hungarian: StreetFormat = { middle: "utca u út útja tér körút köz fasor sétány rakpart rkp" };
