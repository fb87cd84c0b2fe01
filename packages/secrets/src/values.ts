import { type Kind, wordsOf } from "./names.js";

/** What a value is, is told from its start. */
const SAMPLE = 256;

const REFERENCE = [
  /^\\?\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z\d!@#%^&*])|[a-z_]+(?:[A-Z][a-z]+)*(?:$|[.[:/-])|\d$)/,
  /\$\{[\w.:-]+\}|^(?:\{\{|<%|#\{|%\(\w+\)|%\{|@\{|\{[\w.[\]'"() ]*\}$|%\w+%$|%[sdvq]$|__\w+__$)/,
  /^(?:<.*>|\[[\w *.-]*\]|\([a-z ]+\)|<[a-z_-]+|:[a-z_]+|@[a-z_]+)$/i,
  /^(?:process\.env|os\.environ|import\.meta|env[.:(]|ENC\[|ENC\(|vault:|arn:|ref\+|![A-Z]?[a-z]+$)/,
];
const LOCATION = /^(?:[a-z][a-z\d+]*:\\?\/\\?\/|(?:~|\.\.?)\/|\/[a-z._-]{2,}(?:\/[\w.@ -]*)*$|[A-Z]:\\)/;
const HASH =
  /^(?:\$(?:2[abxy]?|[156y]|argon2\w*|scrypt|pbkdf2[\w-]*|apr1)\$|pbkdf2[_:]|sha\d{1,3}[-:]|\{S?SHA)/;
const PUBLIC = /^(?:-----BEGIN|ssh-(?:rsa|ed25519)|pk_(?:live|test)_|pk[.-]|0x[\da-fA-F]{40}$)/;
const MASK = /^(?:[\W_]{1,3}|[xX*•●#._ -]+)$|\*{4}|•{3}|x{6}|X{6}|[_-](?:x{3}|X{3})|\.{3}|…/;
const PLACEHOLDER =
  /(?:^| )(?:your[a-z]*|example|placeholder|change ?(?:me|it|this)|replace|insert|here|todo|tbd|dummy|sample|fake|redacted|hidden|masked|filtered|removed)(?: |$)/;
const LITERAL =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|empty|unset|unknown|n\/a|required|optional|default|enabled|disabled|string|str|text|number|int|integer|bool|boolean|any|object|bytes|varchar|void|never|function|await|new|this|self|value|invalid|incorrect|missing|expired|include|omit|inherit|same-origin)[.?!]?$/i;

const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
const isPronounceable = (word: string): boolean =>
  word.length <= 15 && (word.length <= 4 || !/[^aeiouy]{5}/i.test(word));

/** Whether letters make up words, as in `created_at`, `getUserById` or `Not set`. */
export function isWords(value: string): boolean {
  if (/\d/.test(value)) return false;
  const words = value.match(WORD) ?? [];
  const scraps = words.filter((word) => word.length < 3 || !/[aeiouy]/i.test(word)).length;
  const humps = value.match(/[a-z][A-Z]|[A-Z]{2}[a-z]/g)?.length ?? 0;
  return words.every(isPronounceable) && (humps === 0 || scraps <= words.length / 2 - humps / 8);
}

/** Words with a number or two among them, as in `sha256Digest` or `utf8-token`. */
const isName = (value: string): boolean =>
  (value.match(/\d+/g)?.length ?? 0) <= 2 &&
  /[a-z]{4}|[A-Z]{4}/.test(value) &&
  !/\d{5}|\d[a-z]{1,2}(?![a-z])/.test(value) &&
  isWords(value.replace(/\d+/g, ""));

/** A reference, placeholder, hash or the like: it stands where a secret would, and is none. */
export function isStandIn(whole: string): boolean {
  const value = whole.slice(0, SAMPLE);
  return (
    [...REFERENCE, LOCATION, HASH, PUBLIC, MASK, LITERAL].some((pattern) => pattern.test(value)) ||
    (PLACEHOLDER.test(wordsOf(value)) && isName(value))
  );
}

/** Whether a value looks made by a machine, rather than of words. */
export function isGenerated(whole: string): boolean {
  const value = whole.slice(0, SAMPLE);
  if (/[^!-~]/.test(value) || isWords(value)) return false;
  return !isName(value) || /\d{3}|^[A-Za-z\d]{20,}$/.test(value);
}

const MESSAGE =
  /\b(?:pass(?:word|phrase)s?|secrets?|the|is|are|be|must|not|to|of|for|required|enter|please)\b|^\s|:\s*$|[+,] |^[^ -~]+$/i;
const FIELD_WORD =
  /^(?:pass|passw(?:or)?d|passwort|passphrase|pwd|secret|token|key|new|old|current|confirm|user|client|field|input|reset|api|db|my|some|a|the)$/;

/** As in `PASSWORD: "new-password"`: the value names a field, and is not its content. */
function echoes(name: string, value: string): boolean {
  const own = wordsOf(name).split(" ");
  const words = wordsOf(value).split(" ");
  if (!/^[A-Za-z _.:-]+$/.test(value)) return false;
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value) && /PASS|SECRET|KEY|TOKEN/.test(value)) return true;
  if (words.includes("secret") && !own.includes("secret")) return false;
  return words.every((word) => own.includes(word) || FIELD_WORD.test(word));
}

const isMessage = (value: string): boolean =>
  /\s/.test(value) && (/^[A-Z][a-z]+(?: [a-z']+)+[.:!?]?$/.test(value) || MESSAGE.test(value));

/** Whether a literal value under a secret's name is a secret. */
export function isSecretValue(kind: Kind, name: string, whole: string): boolean {
  const value = whole.slice(0, SAMPLE);
  if (value.length < 4 || isStandIn(value)) return false;
  if (kind === "password") return !echoes(name, value) && !isMessage(value);
  if (!isGenerated(value)) return false;
  if (kind === "token") return value.length >= 8 && /^[\w+/.~%=|:!@#$^&*\\-]+$/.test(value);
  const isIdentifier = /^[\da-f]{8}-[\da-f]{4}-|\.[a-z]{2,4}$/i.test(value) || isName(value);
  return value.length >= 20 && /^[\w+/%=-]+$/.test(value) && !isIdentifier && /\d|[a-z][A-Z]/.test(value);
}
