// The checks of validator, and those that neither it nor stdnum has.
import luhnModule from "validator/lib/isLuhnNumber.js";
import * as passportModule from "validator/lib/isPassportNumber.js";

// These are CommonJS modules, and runtimes differ on how often the default export is wrapped.
function unwrap<T>(module: unknown): T {
  return typeof module === "function" ? (module as T) : unwrap((module as { default: unknown }).default);
}

export const passesLuhn = unwrap<(value: string) => boolean>(luhnModule);

const isPassportOf = unwrap<(value: string, country: string) => boolean>(passportModule);
// validator's types leave this export out.
const { locales } = passportModule as unknown as { locales: string[] };

export const isPassport = (value: string): boolean => locales.some((code) => isPassportOf(value, code));

const weighted = (digits: string, weights: readonly number[]): number =>
  weights.reduce((sum, weight, at) => sum + weight * Number(digits[at]), 0);

export const isNhs = (value: string): boolean => weighted(value, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]) % 11 === 0;

export const isAba = (value: string): boolean => weighted(value, [3, 7, 1, 3, 7, 1, 3, 7, 1]) % 10 === 0;

export const isMedicare = (value: string): boolean =>
  weighted(value, [1, 3, 7, 9, 1, 3, 7, 9]) % 10 === Number(value[8]);

export function isMyNumber(value: string): boolean {
  const rest = weighted(value, [6, 5, 4, 3, 2, 7, 6, 5, 4, 3, 2]) % 11;
  return (rest <= 1 ? 0 : 11 - rest) === Number(value[11]);
}

export const isSnils = (value: string): boolean =>
  (weighted(value, [9, 8, 7, 6, 5, 4, 3, 2, 1]) % 101) % 100 === Number(value.slice(9));

/** For each first letter, the check letters in the order of the remainder. */
const NRIC_LETTERS: Record<string, string> = {
  S: "JZIHGFEDCBA",
  T: "GFEDCBAJZIH",
  F: "XWUTRQPNMLK",
  G: "RQPNMLKXWUT",
  M: "TRQPNJLKXWU",
};

export const isNric = (value: string): boolean =>
  NRIC_LETTERS[value.charAt(0)]?.[weighted(value.slice(1), [2, 7, 6, 5, 4, 3, 2]) % 11] === value[8];
