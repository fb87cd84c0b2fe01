// Translation files, forms and validators put text for people under names such as `password`.
import { listOf } from "./form.js";
import { PASSWORD_WORD } from "./languages.js";
import { wordsOf } from "./words.js";

const FIELD_WORD =
  /^(?:pass|passw(?:or)?d|passphrase|pwd|secret|token|key|new|old|current|confirm|hash(?:ed)?|encrypted|encoded|plain|raw|user|credentials|client|field|input|reset|api|access|aws|db|my|some|a|the)$/;
const ENGLISH_MESSAGE =
  /(?:^| )(?:pass(?:word|phrase)s?|secrets?|the|is|are|be|must|not|to|of|for|required|enter|please)(?:[ .:!]|$)|^\s|:\s*$|[+,] /i;

/** `{{name}}`, `{0}`, `%s` and tags, which a message has in place of its variable parts. */
const SLOT = /\{\{?[^{}]{0,40}\}\}?|%(?:\d\$)?[sd]|<\/?\w{1,12}\/?>|\\[n"']/g;
/** A digit or symbol that is joined to a Latin letter, as people do in passwords and not in sentences. */
const MIXED_WORD = /\d[A-Za-z]|[A-Za-z][\d@#$^&~=_]|[@#$^~=_][A-Za-z]/;
/** A letter of another script than Latin. Nearly all passwords are typed in Latin letters. */
const OTHER_SCRIPT = /(?![\p{Script=Latin}ʼ])\p{L}/u;
/** Scripts in which some people do type a password of one word. */
const ALPHABETIC_WORD = /^[\p{Script=Cyrillic}\p{Script=Greek}]+$/u;
const ONE_WORD = /^[¿¡]?\p{L}[\p{Ll}\p{M}'’-]*[.:?…]?$|^[\p{Lu}\p{M}]+$/u;
const SENTENCE = /^[¿¡]?\p{Lu}[\p{Ll}\p{M}'’-]*[,.:]? (?:\S+ )*?\p{Ll}|\p{L}[.?:…]$/u;
/** A Latin word for a password and an ending or a compound, as in "Passwortbestätigung" or "Salasanasi". */
const LONE_STEM = new RegExp(
  `^(?!secret|geheim|pass ?(?:word|phrase|code|key))(?:palavra-|${PASSWORD_WORD.source})`,
  "i",
);

/** The first word of a name such as `forgotPassword`, which is the name of a button or a message. */
const OF_INTERFACE = new RegExp(
  `(?:^| )(?:${listOf(`forgot(?:ten)? reset change update edit enter choose create confirm repeat retype verify
    remember save send label title button link placeholder hint error wrong incorrect weak strong`).join(
    "|",
  )}) `,
);

/** As in `PASSWORD: "new-password"`: the value names a field, and is not its content. */
function namesField(name: string, value: string): boolean {
  if (!/^[A-Za-z _.:-]+$/.test(value)) return false;
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value) && /PASS|SECRET|KEY|TOKEN/.test(value)) return true;
  const own = wordsOf(name).split(" ");
  const words = wordsOf(value).split(" ");
  if (words.includes("secret") && !own.includes("secret")) return false;
  return words.every((word) => own.includes(word) || FIELD_WORD.test(word));
}

function isForPeople(name: string, written: string): boolean {
  const value = written.replace(SLOT, "x");
  const hasSpace = /\s/.test(value);
  if (MIXED_WORD.test(value)) return false;
  if (ALPHABETIC_WORD.test(value)) return PASSWORD_WORD.test(value) || isInterface(name);
  if (OTHER_SCRIPT.test(value))
    return hasSpace || !/[\d@#$%^&*~=_+]/.test(value) || /\d\p{Lo}{2}/u.test(value);
  if (hasSpace)
    return (
      PASSWORD_WORD.test(value) || ENGLISH_MESSAGE.test(value) || SENTENCE.test(value) || isInterface(name)
    );
  return ONE_WORD.test(value) && (LONE_STEM.test(value) || (isInterface(name) && /^\p{Lu}/u.test(value)));
}

/** `confirmPassword` also names what a person typed, so it needs one of the other signs. */
const isInterface = (name: string): boolean =>
  OF_INTERFACE.test(wordsOf(name).replace(/confirm|repeat|retype/, ""));

/** Whether the value under a password's name is a label, a message or the name of a field, in any language. */
export const isLabel = (name: string, value: string): boolean =>
  namesField(name, value) || isForPeople(name, value);
