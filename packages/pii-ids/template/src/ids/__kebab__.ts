import { passesLuhn } from "./checks.js";
import type { Id } from "./id.js";

/** Ten digits with a Luhn check digit. `ids.test.ts` tests every row by its example. */
export const __camel__: Id = {
  type: "__UPPER__",
  country: "ZZ",
  cues: "__kebab__",
  shape: /^\d{10}$/,
  check: passesLuhn,
  example: "1234 567 897",
};
