import { sampleOf } from "../form.js";
import type { Kind } from "../names.js";
import { isToken } from "../values.js";
import { isName, isWords } from "../words.js";
import type { AssignedValue } from "./assigned-value.js";

const EXPRESSION = /^[!&*(]*[\w$.?]+[([<]|^[a-z_]+\.[a-z]|:$/;
/** As in "pass -DWITH_SSL=1 to the build". */
const FLAG_OR_CONSTANT = /^--?[A-Za-z][\w-]*(?:=|$)|^[A-Z]{2,}\d?(?:_[A-Z]{2,}\d?)+$/;
const DECLARED_NAME = /^\w+(?:_key|_secret|_token|Key|Token)$/;
const LETTERS_AND_DIGITS = /^(?=.*[A-Za-z])(?=.*\d)[!-~]{6}/;
/** As in "the password is base64-encoded". */
const DESCRIPTION = /^[A-Za-z\d]+-(?:[a-z]+ed|bits?|char[a-z]*|digits?|256|512)$|^\d{1,3}-\p{L}+$/u;
/** A password chosen to pass a policy that asks for a capital, a digit or a symbol. */
const BY_THE_RULES = /^[A-Z][a-z]{3,}\d{2,}$|[!@#$%*]/;

function isPassword(name: string, sign: string, value: string, quoted: boolean): boolean {
  const isArgument =
    /^--|^-[Pp]assword$|^(?:requirepass|masterauth|[A-Z_]*PASSWORD)$/.test(name) && sign === " ";
  if (isArgument && (quoted || (!isWords(value) && (!name.includes("_") || !isName(value))))) return true;
  const isMixed = LETTERS_AND_DIGITS.test(value) && !DESCRIPTION.test(value);
  if (/(?:(?:is|was|to)(?: ?:)?|'s) $|[是为為は는은]|คือ/.test(sign)) {
    return isMixed || /^\d{4,}$/.test(value) || (quoted && (!isWords(value) || /^ is(?: ?:)? $/.test(sign)));
  }
  return isMixed && BY_THE_RULES.test(value);
}

/** After a loose sign, only a value that no sentence or program would hold there counts. */
export function standsOut(kind: Kind, name: string, sign: string, { text, quoted }: AssignedValue): boolean {
  const value = sampleOf(text);
  if (!quoted && EXPRESSION.test(value)) return false;
  if (/^pass$/i.test(name) && sign === " " && FLAG_OR_CONSTANT.test(value)) return false;
  if (kind === "password" && isPassword(name, sign, value, quoted)) return true;
  if (kind === "key" && name !== name.toUpperCase() && !sign.includes(quoted ? "\n" : "\t")) return false;
  if (!quoted && DECLARED_NAME.test(value)) return false;
  // Other languages' words do not pass for English ones.
  if (/^[a-z]{0,15}$/.test(value)) return false;
  const shortest = kind === "password" ? 10 : 16;
  return value.length >= shortest && /[A-Za-z]/.test(value) && !isName(value) && isToken(value);
}
