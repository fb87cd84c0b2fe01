import { sampleOf } from "./form.js";
import { isLabel } from "./labels.js";
import type { Kind } from "./names.js";
import { isStandIn } from "./stand-ins.js";
import { isGenerated, isName } from "./words.js";

/** In Kubernetes, `secret` holds the name of a secret. Test runners write PASS before the name of a test. */
const namesAnother = (name: string, value: string): boolean =>
  (/secret$/i.test(name) && /^(?:[a-z]+-)*(?:tls|certs?|creds|credentials)(?:-[a-z]+)*$/.test(value)) ||
  (name === "PASS" && /^test/i.test(value));

const UUID = /^[\da-f]{8}-[\da-f]{4}-/i;
const DATE = /^\d{4}-\d\d-\d\d(?:$|[T ]\d\d)/;
const FILE = /\.(?:json|ya?ml|txt|pem|key|p12|pfx|ppk|jks)$|^id_(?:rsa|ecdsa|ed25519)/;

const hasEveryClass = (value: string): boolean =>
  /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);

/** Whether a value has the length and the characters of a token, and is not made of words. */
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
  return (
    /^(?:s%3A\w+\.)?[\w+/%=,-]{20,}(?:\.[a-z]{2,8}\d{1,2})?$/.test(value) &&
    /\d|[a-z][A-Z]/.test(value) &&
    !isName(value)
  );
}

const FITS: Readonly<Record<Kind, (value: string, name: string) => boolean>> = {
  password: (value, name) => !isLabel(name, value),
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
