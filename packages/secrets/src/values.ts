import { sampleOf } from "./form.js";
import type { Kind } from "./names.js";
import { isStandIn } from "./stand-ins.js";
import { isGenerated, isName, wordsOf } from "./words.js";

const MESSAGE =
  /(?:^| )(?:pass(?:word|phrase)s?|secrets?|the|is|are|be|must|not|to|of|for|required|enter|please)(?:[ .:!]|$)|^\s|:\s*$|[+,] /i;
const FIELD_WORD =
  /^(?:pass|passw(?:or)?d|passwort|passphrase|pwd|secret|token|key|new|old|current|confirm|hash(?:ed)?|encrypted|encoded|plain|raw|user|client|field|input|reset|api|access|aws|db|my|some|a|the)$/;

/** As in `PASSWORD: "new-password"`: the value names a field, and is not its content. */
function echoes(name: string, value: string): boolean {
  if (!/^[A-Za-z _.:-]+$/.test(value)) return false;
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value) && /PASS|SECRET|KEY|TOKEN/.test(value)) return true;
  const own = wordsOf(name).split(" ");
  const words = wordsOf(value).split(" ");
  if (words.includes("secret") && !own.includes("secret")) return false;
  return words.every((word) => own.includes(word) || FIELD_WORD.test(word));
}

/** A form's label or its complaint, as translation files and validators hold them. */
const isMessage = (value: string): boolean =>
  /\s/.test(value) &&
  !/\d\S*[A-Za-z]|[A-Za-z]\d/.test(value) &&
  (/^[A-Z][a-z]+(?: [a-z']+)+[.:!?]?$/.test(value) || MESSAGE.test(value));

/** Whether a literal value under a secret's name is a secret. */
export function isSecretValue(kind: Kind, name: string, whole: string): boolean {
  const value = sampleOf(whole);
  if (value.length < 4 || isStandIn(value)) return false;
  if (kind === "password") return !echoes(name, value) && !isMessage(value);
  if (!isGenerated(value)) return false;
  if (kind === "token") return value.length >= 8 && /^[\w+/.~%=|:!@#$^&*\\-]+$/.test(value);
  const isIdentifier = /^[\da-f]{8}-[\da-f]{4}-|\.[a-z]{2,4}$/i.test(value) || isName(value);
  return value.length >= 20 && /^[\w+/%=-]+$/.test(value) && !isIdentifier && /\d|[a-z][A-Z]/.test(value);
}
