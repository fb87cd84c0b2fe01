import type { Sighting } from "../form.js";

/** What stands between a name and its value. A loose sign, such as a space or "is", may be mere prose. */
export interface Sign {
  readonly text: string;
  readonly loose: boolean;
}

const NEXT_WORDS = /\S{0,32}(?:[ \t]{1,40}\S{0,32}){0,3}/y;
const NEXT_LINE = /[^\n]{0,8}\n?\s{0,40}\S{0,12} ?/y;

const CLOSE = String.raw`(?:\\*["'\`]\]?|\*\*)?`;
const TYPE = "(?:: ?&?(?:str|[sS]tring|SecretStr) ?(?==))?";
const OPERATOR = String.raw`(?::=|=>|\?=|=(?![=~])|:(?!:)|：)`;
const COLOUR = String.raw`(?:\x1b\[[\d;]*m)?`;
const ASSIGNS = new RegExp(String.raw`^${CLOSE}${TYPE}[ \t]*${OPERATOR}(?:\*\* )?[ \t]*${COLOUR}|^>(?!\s)`);
/** Kubernetes and XML give the name and the value a field each. */
const VALUE_FIELD = /^\\?["']?,?\s*\\?"?[vV]alue\\?"?[:=] ?/;
const BLOCK_SCALAR = /^: [|>][-+]?\r?\n\s+/;
const WRAPPED = /^["']? ?[:=]\r?\n\s*/;
const IN_PROSE = /^(?:\*\*|`)? (?:(?:is|was|to):? )?/;

export function signAfter({ read }: Sighting, name: string, at: number): Sign | undefined {
  const words = read(NEXT_WORDS, at);
  const goesOn =
    /^(?:: [|>][-+]?|["']? ?[:=])$/.test(words) || (/^["']?,?$/.test(words) && name.includes("_"));
  const next = goesOn ? read(NEXT_LINE, at) : words;
  const wrapped = WRAPPED.exec(next);
  const firm = wrapped ? null : (BLOCK_SCALAR.exec(next) ?? VALUE_FIELD.exec(next) ?? ASSIGNS.exec(next));
  const text = (wrapped ?? firm ?? IN_PROSE.exec(next))?.[0];
  return text ? { text, loose: !firm } : undefined;
}
