import { letterOf } from "../characters.js";
import type { Use } from "./use.js";

export const __camel__Uses: readonly Use[] = [
  // Duployan shorthand overlaps two letters with this control. Put your own use here.
  { before: letterOf("Dupl"), keep: String.raw`\u{1bca0}`, after: letterOf("Dupl") },
];
