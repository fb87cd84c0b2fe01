import { type Form, sampleOf } from "../form.js";
import { isName, isWords } from "../words.js";
import type { AssignedValue } from "./assigned-value.js";

/** A list, an object, an arrow function, a RegExp, a flag, a small number among arguments, or an f-string. */
const OTHER_SYNTAX =
  /^(?:[[{(][\w"'{[(.]*$|[[{]\\*["'{[]|\(.*\)=>|\/[\^([\\]|-[a-z-]+$|-?[\d.]{1,3}[,;)}]|[!(]\d[,;)}]|\d+<<|f["'].*\{)/;
/** `((Account)owner).password`, `(string)row[0]` or `(await prompt())`. */
const CAST =
  /^\({1,3}(?:[A-Z][a-z]{2}[A-Za-z.]*|string|char|byte|await|yield|new)(?:\[\]|\*|\?)?(?:\)+[(.@$]?[A-Za-z_][a-z_]{2}|\)?$)|^<(?:string|any)>[a-z]/;
/** Ruby's `@user.password` and `@options[:password]`. */
const MEMBER = /^@{1,2}[a-z_]{3,}(?:[.[][:"'a-z_]|[,;)]|$)/;
/** A method's call, whatever its arguments are. */
const METHOD_CALL = /^[a-z]{3}\w*\.[a-z]{3}\w*\(/;
/** A function in lower or camel case, with a variable as its first argument, or one with a longer name. */
const FUNCTION_CALL = /^[a-z_.]+(?:[A-Z][a-z]+)*\([a-z_.]{4}|^[a-z_.]{4,}\(/;
/** A type that programs keep a password in, as in `password: EditText`. */
const TYPE_NAME =
  /^(?:Ui|I)nt(?:8|16|32)Array$|^(?:[A-Z]+[a-z]+)*[A-Z]*(?:Text|Field|Input|View|String|Str|Sequence|Array|Buffer|Bytes|Data|Type|Control|Controller|Element|Layout|Encoder|Hasher|Hash|Service|Policy|Validator|Schema|Options|Config|Props|State|Model|Ref)$/;
/** A name, or several joined as members are, and what follows. */
const PATH = /^[!&*(]*([A-Za-z_$][\w$]*(?:(?:\??\.#?|->|::)[A-Za-z_$][\w$]*)*)(.*)$/s;
const OPERATOR = /^(?:[([<]|\?\?|\|\||&&|[!=]==)/;
const CLOSING = /^(?:[)\]}>]+[:;,.{)].*|[?!]?[)\]}>:;,]*)$/s;

/** The name of a type or a variable that holds a secret, however many abbreviations it has. */
const HOLDER = /[A-Z\d][a-z]*(?<!Secret)(?:Key|Token|Credential)(?:s|Types?)?$|^Secret(?:Str|Bytes)$/;

/** What programs call the variable that they pass as a password. */
const USUAL_VARIABLE =
  /_|[A-Z]|pass|pw|secret|key|token|auth|cred|hash|val|data|arg|input|text|name|^.{1,5}$/;

/** What programs take a password out of, as in `user, password = parts`. Nobody picks one as a password. */
const SOURCE_VARIABLE =
  /^(?:split|parts|pieces|fields|items?|pair|tuple|row|record|entry|line|match|groups|parsed|decoded|result|response|params|(?:kw)?args|options|settings|config|creds|userinfo)$/;

/** Whether one word is a variable. It is a setting's value unless more of a statement or a sentence follows. */
function isVariableName(name: string, word: string, sign: string, after: string): boolean {
  if (/^(?:Password|Pwd)$/.test(name) && sign.includes("=") && /^; ?[A-Z]/.test(after)) return false;
  if (sign === " = " && SOURCE_VARIABLE.test(word)) return true;
  // A heading or a title, as in `Secret: Santa`. Settings spell the name in one case.
  if (name === "Secret" && sign === ": " && /^[A-Z]?[a-z]{1,11}$/.test(word)) return true;
  // Objects are logged as `User(name=ada, password=sunshine)`.
  if (/password$/i.test(name) && /^(?:=|: )$/.test(sign) && /^(?:, \w| ?[)}])/.test(after))
    return USUAL_VARIABLE.test(word);
  if (sign === "=") return word.endsWith("_password") || !/^(?:[;&]\w|\s|$|\\[nr]|["'`])/.test(after);
  const endsLine = /^(?:\r?$|\\[nr]|\s+#)/.test(after);
  return !endsLine || /^_|^[A-Z_]+$/.test(word) || (sign.includes("=") && /_|[a-z][A-Z]/.test(word));
}

/** Whether a value without quotes is an expression, a type or the next word of a sentence. */
export function isCode(name: string, sign: string, { text, after }: AssignedValue): boolean {
  const value = sampleOf(text);
  if (sign.includes(">") && !sign.includes("=>")) return false;
  if (OTHER_SYNTAX.test(value) || CAST.test(value) || MEMBER.test(value) || METHOD_CALL.test(value))
    return true;
  // As in "Neplatné heslo: musí obsahovat…". Words in ASCII are judged below.
  if (sign === ": " && /^(?=.*[^!-~])\p{L}+$/u.test(value) && /^,? [^#]/.test(after)) return true;
  const [, path, rest = ""] = PATH.exec(value) ?? [];
  if (!path) return false;

  const isEnv = sign === "=" && name === name.toUpperCase();
  if (OPERATOR.test(rest)) {
    const isCall = rest === "()" || FUNCTION_CALL.test(value);
    if (isCall || (isName(path) && /[a-z]{4}/.test(path)))
      return !/[@^~]/.test(rest.replace(/[(,[]@+[a-z_]{3}/g, ""));
    return isName(path) && !isEnv && !/[\d@#%^~]/.test(value);
  }
  if (isEnv || !CLOSING.test(rest)) return false;
  const isProperty = sign === "=" && /^(?!self|this)\w+\./.test(name) && /^\r?$/.test(after);
  if (isProperty && !rest && !/password$/i.test(path)) return false;
  if (HOLDER.test(path) || (sign === ": " && TYPE_NAME.test(path))) return true;
  if (/[.:>]/.test(path)) return isName(path) && /[a-z]{4}|[A-Z]{4}/.test(path) && !/\d{2}$/.test(path);
  if (!isWords(path)) return false;
  if (rest) return rest !== "!" && rest !== "?";
  return /^[*&]/.test(value) || isVariableName(name, path, sign, after);
}

const DECLARED = / (?:mut )?\w{0,64}[?!]?:? ?/y;
const DECLARED_TYPE = /[\w.]{0,64}[?!]? ?=?/y;

/** Skips `var password: Entry`, where a type stands as a value does in YAML. */
export const declaration: Form = {
  cues: ["var", "val", "let"],
  trigger: /(?:va[lr]|let)(?= )/,
  startsWord: true,
  find({ end, read }) {
    const name = read(DECLARED, end);
    const type = name.endsWith(": ") ? read(DECLARED_TYPE, end + name.length) : "";
    const typeStart = end + name.length;
    return /^[A-Z][^=]*$/.test(type) ? { type: "", start: typeStart, end: typeStart } : undefined;
  },
};
