import ibanModule from "validator/lib/isIBAN.js";
import ipModule from "validator/lib/isIP.js";
import luhnModule from "validator/lib/isLuhnNumber.js";

type Validator = (value: string) => boolean;

// These are CommonJS modules, and runtimes differ on whether the default import is already unwrapped.
const unwrap = (module: unknown) => ((module as { default?: unknown }).default ?? module) as Validator;

export const isIban = unwrap(ibanModule);
export const isIp = unwrap(ipModule);
export const passesLuhn = unwrap(luhnModule);
