import ibanModule from "validator/lib/isIBAN.js";
import ipModule from "validator/lib/isIP.js";

type Validator = (value: string) => boolean;

// These are CommonJS modules, and runtimes differ on whether the default import is already unwrapped.
const unwrap = (module: unknown) => ((module as { default?: unknown }).default ?? module) as Validator;

export const isIban = unwrap(ibanModule);
export const isIp = unwrap(ipModule);

/** The Luhn checksum of a string of digits. It runs on every long number, where validator's is too slow. */
export function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let at = digits.length - 1, doubles = false; at >= 0; at--, doubles = !doubles) {
    const value = (digits.charCodeAt(at) - 0x30) * (doubles ? 2 : 1);
    sum += value > 9 ? value - 9 : value;
  }
  return sum % 10 === 0;
}
