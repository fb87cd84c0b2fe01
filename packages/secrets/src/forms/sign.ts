import type { TriggerMatch } from "../form.js";
import { COPULAS } from "../languages.js";
import { isTranslated } from "../names.js";

/** What stands between a name and its value. A loose sign, such as a space or "is", may be mere prose. */
export interface Sign {
  readonly text: string;
  readonly loose: boolean;
  /** Set if it is a sentence's "is", in another language than English. */
  readonly isCopula?: boolean;
}

const NEXT_WORDS = /\S{0,48}(?:[ \t]{1,80}\S{0,48}){0,3}/y;
const NEXT_CLAUSE = /(?: \S{0,48}){0,7}/y;
const NEXT_LINE = /[^\n]{0,8}\n?\s{0,40}\S{0,20} {0,16}=? ?/y;
/** Line ends after which the value may still come. */
const UNFINISHED = /^(?:: [|>][-+]?|["']? ?[:=](?: \[)?|<\/key>|" \{)$/;

const firstOf = (...patterns: (string | RegExp)[]): RegExp =>
  new RegExp(`^(?:${patterns.map((one) => (typeof one === "string" ? one : one.source)).join("|")})`);

const CLOSE = String.raw`(?:\\*["'\`]\]?|\*\*|&quot;|\[\d*\])?`;
const TYPE = String.raw`(?:(?:: ?| )&?(?:Optional\[)?(?:str|[sS]tring|SecretStr|SecureString)[\]?]? ?(?==))?`;
const OPERATOR = String.raw`(?::=|=>|\?=|<-(?= ")|=(?![=~])|:(?!:|[?+-][\w ]*\})|：|%3D)`;
/** A colour code, or a YAML tag or anchor. */
const DECORATION = String.raw`(?:\x1b\[[\d;]*m|!!(?:str|binary) |&[a-z_-]+ (?=[^\s#]))?`;

const FIRM = firstOf(
  /: [|>][-+]?\r?\n\s+/, // a YAML block
  /\\?["']?,?\s*\\?"?(?:Parameter)?[vV]alue\\?"?[:=] ?/, // name and value in a field each
  /" \{\s+default +=\s/, // a Terraform variable
  /(?:"| [\w:]+="[^"<>]*")?>(?:<!\[CDATA\[)?(?!\s)|<\/key>\s*<string>/, // XML
  /:-(?=[^\s}]+\})/, // a shell variable's default
  String.raw`${CLOSE}${TYPE}[ \t]*${OPERATOR}(?:\*\* )?[ \t]*${DECORATION}`,
);

/** These start as a firm sign does, so they are tried first. */
const LOOSE_AFTER_OPERATOR = firstOf(
  /["']? ?[:=] ?\[\s*(?=["'])|:\r?\n\s*- /, // a list
  /["']? ?[:=]\r?\n\s*/, // a wrapped line
);

const LOOSE = firstOf(
  /["'], ?(?=["'])|\((?=["'])|["'\])]{0,2} (?:\|\||\?\?|or) (?=["'])/, // an argument or a fallback
  /(?:\*\*|`)? +\| +|\t+/, // a table's next cell
  / [[(][\w ]+[\])]: /, // a prompt with a remark
  / (?:for|of|on|to) (?:\S+ ){0,3}?\S+(?: is(?: ?:)?| was|:) /,
  /'s |(?:是|为|為|は|는|은|(?:ของฉัน)? ?คือ)[:： ]?/,
  /(?:\*\*|`)? (?:(?:is|was|to)(?: ?:)? )?/,
);

/** The schemes that `authorization` knows have types of their own. */
const OTHER_SCHEME =
  /^["']?: ?["']?(?!bearer|basic|bot|oauth|ssws|negotiate|ntlm)[a-z-]{3,20} (?!\w+=[^=\s])/i;

/** A few words that say whose password it is, then "is" or a colon: "Passwort für den Server lautet …". */
const SENTENCE = new RegExp(
  `^(?:(?: \\S+){0,5}? (?:${COPULAS.join("|")})(?: ?:)?|(?: \\p{L}+){1,5} ?:) `,
  "u",
);
/** Italian and Dutch use the English word. */
const BORROWED = /^ (?:è|del|della|di|per|ist|es|est|é) /;

/** Reads what stands between a name and its value, if a value can follow at all. */
export function signAfter({ read }: TriggerMatch, name: string, at: number): Sign | undefined {
  let next = read(NEXT_WORDS, at);
  if (UNFINISHED.test(next) || (/^["']?,?$/.test(next) && name.includes("_"))) next = read(NEXT_LINE, at);
  else if (/^ (?:for|of|on|to) /.test(next)) next = read(NEXT_CLAUSE, at);

  const scheme = /authorization$/i.test(name) ? OTHER_SCHEME.exec(next) : null;
  const early = scheme ?? LOOSE_AFTER_OPERATOR.exec(next);
  const firm = early ? null : FIRM.exec(next);
  const isForeign =
    !early && !firm && (isTranslated(name) || (/password$/i.test(name) && BORROWED.test(next)));
  const sentence = isForeign && SENTENCE.exec(read(NEXT_CLAUSE, at));
  if (sentence) return { text: sentence[0], loose: true, isCopula: true };
  const text = (early ?? firm ?? LOOSE.exec(next))?.[0];
  return text ? { text, loose: !firm } : undefined;
}
