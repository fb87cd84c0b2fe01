import { anyCase, type Form, listOf, type TriggerMatch } from "../form.js";
import { isLabel } from "../labels.js";
import { isName } from "../words.js";
import { type AssignedValue, readValue } from "./assigned-value.js";
import { passwordAt } from "./password.js";

/** Functions that take a password by position, each with the position, counted from zero. */
const KNOWN: readonly [callee: RegExp, position: number][] = [
  [/(?:getConnection|mysqli?_p?connect|mysqli|pdo|sequelize|ftp_login|ldap_bind|ldap\.Connection)$/i, 2],
  [
    /(?:(?:basic|digest|ntlm|proxy)[_.]?auth|(?:auth|credentials)\.basic|password_?authentication(?:token)?)$/i,
    1,
  ],
  [/(?:(?:network|password|plain|sql)_?credentials?|simple_bind(?:_s)?|^auth ?= ?)$/i, 1],
  [/username_pw_set$|^WiFi\.begin$/, 1],
  [/withEmailAndPassword$/i, -1],
];
/** Others that take a user and then a password, but may take other strings too. */
const LIKELY =
  /(?:auth|authenticat(?:e|or|ion(?:Interceptor)?)|credentials?|create_(?:super)?user|log_?in|sign_?in|connect|password)$/i;

/** Each callee above has one of these near its end. */
const ENDINGS = listOf(
  "auth basic bind connect credential login log_in signin sign_in mysqli password pdo sequelize create_ username_pw wifi.begin",
);
const MOST_ARGUMENTS = 4;

const OPENING = /(?: ?= ?| )?\(?/y;
const SPACE = /\s{0,48}/y;
const QUOTE = /[bru]?\\?["'`]/y;
/** An argument that is no string, with at most one pair of brackets. */
const EXPRESSION = /[^,()\n]{0,120}(?:\([^()\n]{0,120}\)?[^,()\n]{0,40})?/y;
const SEPARATOR = /(?:\.\w{0,16}\(?\)?)?\s{0,48}[,)]?/y;

/** A call's first arguments: each string, and undefined for anything else. */
function readArguments(match: TriggerMatch, from: number): (AssignedValue | undefined)[] {
  const { read } = match;
  const values: (AssignedValue | undefined)[] = [];
  for (let at = from; values.length < MOST_ARGUMENTS; ) {
    at += read(SPACE, at).length;
    const value = read(QUOTE, at) ? readValue(match, at) : undefined;
    at = value?.quoted
      ? value.start + value.text.length + value.after.length
      : at + read(EXPRESSION, at).length;
    const separator = read(SEPARATOR, at);
    // A string that an operator follows is only a part of the argument.
    values.push(value?.quoted && (/[,)]$/.test(separator) || value.after.endsWith(";")) ? value : undefined);
    if (!separator.endsWith(",")) break;
    at += separator.length;
  }
  return values;
}

/** Letters with a digit or a symbol, or random ones. Not a word, an address, a path or a key's id. */
const looksChosen = (text: string): boolean =>
  /^[!-~]{6,}$/.test(text) &&
  /[A-Za-z]/.test(text) &&
  !/@[\w-]+\.\w|^[\w.-]+\.[a-z]{2,}(?::\d+)?$|^[a-z]*[/:.]|^[a-z\d]+(?:[_-][a-z\d]+)+$/.test(text) &&
  (/^[A-Za-z]{4,}\d+$|[!@#$%*]/.test(text) || !isName(text));

function passwordIn(
  values: (AssignedValue | undefined)[],
  position: number | undefined,
): AssignedValue | undefined {
  if (position !== undefined) return values.at(position);
  // These are left to the form for AWS's pairs of keys.
  if (/^A[KS]IA/.test(values[0]?.text ?? "")) return undefined;
  return values.slice(values.length > 1 ? 1 : 0).findLast((value) => value && looksChosen(value.text));
}

/** A password as an argument without a name, as in `HTTPBasicAuth("ada", "…")`. */
export const callArgument: Form = {
  cues: ENDINGS,
  trigger: new RegExp(`(?:${anyCase(ENDINGS.join("|").replace(".", "\\."))})\\w{0,24}(?=[ =(])`),
  distant: true,
  find(match) {
    const { before, trigger, end, read } = match;
    const opening = read(OPENING, end);
    if (!opening.endsWith("(")) return undefined;
    const callee = before.replace(/^.*[^\w.]/, "") + trigger + opening.slice(0, -1).replace(/^ $/, "");
    const position = KNOWN.find(([known]) => known.test(callee))?.[1];
    if (position === undefined && (opening !== "(" || !LIKELY.test(callee))) return undefined;
    const values = readArguments(match, end + opening.length);
    // Of these, only `auth` takes a password alone.
    const value = values.length > 1 || /auth$/i.test(callee) ? passwordIn(values, position) : undefined;
    return value && !isLabel("password", value.text.slice(0, 256))
      ? passwordAt(value.start, value.text)
      : undefined;
  },
};
