import type { StreetFormat } from "../format.js";

export const portuguese: StreetFormat = { first: "rua travessa praça largo estrada alameda rodovia" };
