import type { StreetFormat } from "../format.js";

/** Malaysia, Singapore and Indonesia. */
export const malay: StreetFormat = { first: "jalan jl jln lorong persiaran" };
