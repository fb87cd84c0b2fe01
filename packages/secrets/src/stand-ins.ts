import { isName, wordsOf } from "./words.js";

const VARIABLE =
  /^\\?\$(?:[{(]|[A-Z_][A-Z\d_]*(?:$|[\s"'/:$\\])|[a-z_]+(?:[A-Z][a-z]+)*(?:$|[.[:/-])|\w*[pP]ass(?:word)?\d$|\d$)/;
const TEMPLATE =
  /\$\{[\w.:-]+\}|^(?:\{\{|<%|#\{|%\(\w+\)|%\{|@\{|\{[\w.[\]'"() ]*\}$|\{[a-z_.!]{2,}\}|\{\w+\}\W?\{|%\w+%$|%[sdvq](?::%[sdvq])?$|__\w+__$)/;
const BLANK = /^(?:<.*>|\[[\w *.-]*\]{1,2}|\([a-z ]+\)|<[a-z_-]+|:[a-z_]+|@[a-z_]+)$/i;
/** An HTML tag, an escaped one, or a role in reStructuredText. */
const MARKUP = /^(?:<(?:[abip]|code|span|em|strong|label|input|div)>|&(?:lt|#x3C|#60);|:(?:[a-z]+:)+`)/;
const LOOKUP =
  /^(?:process\.env|os\.environ|import\.meta|env[.:(]|ENC[[(]|vault:|[au]rn:|ref\+|@Microsoft\.KeyVault|projects\/[\w-]+\/secrets\/|(?:cat|echo|pass show) [\w$~/.-]|![A-Z]?[a-z]+$)/;
const LOCATION =
  /^(?:[a-z][a-z\d+]*:\\?\/\\?\/|(?:~|\.\.?)\/|\/(?:[a-z._-]{3,}|Users)(?:\/[\w.@ -]*)*$|[A-Z]:\\|(?:[a-z]+\.){2,}[a-z]+:\d+$)/;
const HASH =
  /^(?:\$(?:2[abxy]?|[156y]|argon2\w*|scrypt|pbkdf2[\w-]*|apr1)\$|pbkdf2[_:]|sha\d{1,3}[-:]|\{S?SHA)/;
const PUBLIC =
  /^(?:-----BEGIN|ssh-(?:rsa|ed25519)|pk_(?:live|test)_|pk[.-]|AAAA[BCE][23]|MII...ANBgkq|MFkw|0x[\da-fA-F]{40}$)/;
const MASK =
  /^(?:[\W_]{1,3}|[xX*•●#._ -]+|[0-]{16,}|0x0{4}\w{1,6})$|\*{4}|•{3}|x{6}|X{6}|[_-](?:x{3}|X{3})\b|\.{3}|…/;
const VERSION = /^(?:v|[~^]|[<>]=?)?\d{1,3}(?:\.[\dx]+)+(?:-[a-z]+[.\d]*)?$|^workspace:/;
const KEYWORD = new RegExp(
  `^(?:${`true false null nil none undefined yes no on off empty unset unknown n/a required optional default
    enabled disabled string str text number int integer bool boolean any object bytes varchar void never
    function await new this self value invalid incorrect missing expired include omit inherit same-origin
    notfound forbidden unauthorized denied timeout error aws4-hmac-sha256`
    .split(/\s+/)
    .join("|")})[.?!]?$`,
  "i",
);
const SHAPES = [VARIABLE, TEMPLATE, BLANK, MARKUP, LOOKUP, LOCATION, HASH, PUBLIC, MASK, VERSION, KEYWORD];

const PLACEHOLDER =
  /\b(?:your[a-z]*|example|placeholder|change ?(?:me|it|this)|replace|insert|here|todo|tbd|dummy|sample|fake|redacted|hidden|masked|filtered|removed)\b/;
/** A value with a capital and a digit was chosen to pass a password policy, even if it says "example". */
const MEETS_POLICY = /^(?=.*[A-Z][a-z])(?=.*\d)/;

const isPlaceholder = (value: string): boolean =>
  PLACEHOLDER.test(wordsOf(value)) && isName(value) && (!MEETS_POLICY.test(value) || /your/i.test(value));

/** Whether a value is a reference, a placeholder, a hash or the like, which stand where a secret would. */
export const isStandIn = (value: string): boolean =>
  SHAPES.some((shape) => shape.test(value)) || isPlaceholder(value);
