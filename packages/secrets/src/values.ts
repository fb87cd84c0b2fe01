import { sampleOf } from "./form.js";
import { type Kind, TRANSLATIONS } from "./names.js";
import { isStandIn } from "./stand-ins.js";
import { isGenerated, isName, wordsOf } from "./words.js";

const MESSAGE =
  /(?:^| )(?:pass(?:word|phrase)s?|secrets?|the|is|are|be|must|not|to|of|for|required|enter|please)(?:[ .:!]|$)|^\s|:\s*$|[+,] /i;
const FIELD_WORD =
  /^(?:pass|passw(?:or)?d|passphrase|pwd|secret|token|key|new|old|current|confirm|hash(?:ed)?|encrypted|encoded|plain|raw|user|credentials|client|field|input|reset|api|access|aws|db|my|some|a|the)$/;
const LABEL = new RegExp(`^(?:${TRANSLATIONS}|passwort|mot de passe):?$`, "i");

/** As in `PASSWORD: "new-password"`: the value names a field, and is not its content. */
function echoes(name: string, value: string): boolean {
  if (LABEL.test(value)) return true;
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

/** Kubernetes gives `secret` the name of one, and test runners write PASS before the name of a test. */
const namesAnother = (name: string, value: string): boolean =>
  (/secret$/i.test(name) && /^(?:[a-z]+-)*(?:tls|certs?|creds|credentials)(?:-[a-z]+)*$/.test(value)) ||
  (name === "PASS" && /^test/i.test(value));

const UUID = /^[\da-f]{8}-[\da-f]{4}-/i;
const DATE = /^\d{4}-\d\d-\d\d(?:$|[T ]\d\d)/;
const FILE = /\.(?:json|ya?ml|txt|pem|key|p12|pfx|ppk|jks)$|^id_(?:rsa|ecdsa|ed25519)/;

const hasEveryClass = (value: string): boolean =>
  /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);

export function isToken(value: string): boolean {
  if (value.length < 8 || DATE.test(value) || FILE.test(value)) return false;
  const hasShape =
    /^[\w+/.~%=|:!@#$^&*\\-]+$/.test(value) || (hasEveryClass(value) && !/[[{<"'`]/.test(value));
  // Last, as it costs the most.
  return hasShape && isGenerated(value);
}

function isKey(value: string, name: string): boolean {
  // In data a UUID under "…key" is a row's id. In the environment it is a key.
  if (UUID.test(value) && !/^[A-Z_]+KEY$/.test(name)) return false;
  return /^(?:s%3A\w+\.)?[\w+/%=,-]{20,}$/.test(value) && /\d|[a-z][A-Z]/.test(value) && !isName(value);
}

const FITS: Readonly<Record<Kind, (value: string, name: string) => boolean>> = {
  password: (value, name) => !echoes(name, value) && !isMessage(value),
  token: (value, name) =>
    isToken(value) || (/(?:KEY|TOKEN)$/.test(name) && /^[a-z-]*secret[a-z\d-]*$/.test(value)),
  "near password": (value) => isToken(value) && /[A-Z]/.test(value) && !/[._]/.test(value) && !isName(value),
  key: (value, name) => isKey(value, name) && isToken(value.replaceAll(",", "")),
  // Ids, hashes and paths are commonly shorter, or of one case.
  "any key": (value, name) =>
    isKey(value, name) &&
    /^[A-Za-z\d+/]{32,}={0,2}$/.test(value) &&
    (name === name.toUpperCase() || (/[a-z][A-Z]/.test(value) && !/^[a-z]{3,}\//.test(value))),
};

/** Whether a literal value under a secret's name is a secret. */
export function isSecretValue(kind: Kind, name: string, whole: string): boolean {
  const value = sampleOf(whole);
  return value.length >= 4 && FITS[kind](value, name) && !isStandIn(value) && !namesAnother(name, value);
}
