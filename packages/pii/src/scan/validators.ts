import ibanModule from "validator/lib/isIBAN.js";

type Validator = (value: string) => boolean;

// It is a CommonJS module, and runtimes differ on whether the default import is already unwrapped.
export const isIban = ((ibanModule as { default?: unknown }).default ?? ibanModule) as Validator;

export const isIpv6 = (value: string): boolean => URL.canParse(`http://[${value}]`);

/** The Luhn checksum of a string of digits. It runs on every long number, where validator's is too slow. */
export function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let at = digits.length - 1, doubles = false; at >= 0; at--, doubles = !doubles) {
    const value = (digits.charCodeAt(at) - 0x30) * (doubles ? 2 : 1);
    sum += value > 9 ? value - 9 : value;
  }
  return sum % 10 === 0;
}
