import type { StreetFormat } from "../format.js";
import { english } from "./english.js";
import { continental } from "./europe.js";
import { malay } from "./malay.js";

export const FORMATS: readonly StreetFormat[] = [
  english,
  ...continental,
  malay,
  // `pnpm new street-format` adds a line above this one.
];
