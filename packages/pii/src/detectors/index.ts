import { caSin } from "./ca-sin.js";
import { creditCard } from "./credit-card.js";
import { emailAddress } from "./email-address.js";
import { ibanCode } from "./iban-code.js";
import { ipv4Address } from "./ipv4-address.js";
import { ipv6Address } from "./ipv6-address.js";
import { phoneNumber } from "./phone-number.js";
import { usSsn } from "./us-ssn.js";

/** The first detector that accepts a value gives its type, so the strictest come first. */
export const DETECTORS = [
  emailAddress,
  ibanCode,
  ipv6Address,
  ipv4Address,
  creditCard,
  usSsn,
  caSin,
  phoneNumber,
] as const;

/** The types that `pii` finds by default. */
export type PiiType = (typeof DETECTORS)[number]["type"];
