import type { Finding } from "@baluster/core";
import { anyCase, type Form, type Sighting } from "../form.js";
import { KEYWORDS, type Kind, kindOf } from "../names.js";
import { isGenerated, isSecretValue, isWords } from "../values.js";
import { type AssignedValue, readValue } from "./assigned-value.js";
import { vendorType } from "./vendor-key.js";

const NEXT_WORD = / ?[A-Za-z]{0,8}/y;
const NEXT_WORDS = /\S{0,32}(?:[ \t]{1,40}\S{0,32}){0,3}/y;
const NEXT_LINE = /[^\n]{0,8}\n\s{0,40}\S{0,12} ?/y;

const CLOSE = String.raw`(?:\\*["'\`]\]?|\*\*)?`;
const TYPE = String.raw`(?:: ?&?(?:str|[sS]tring|SecretStr) ?(?==))?`;
const SIGN = new RegExp(
  String.raw`^${CLOSE}${TYPE}[ \t]*(?::=|=>|\?=|=(?![=~])|:(?!:)|：)(?:\*\* )?[ \t]*(?:\x1b\[[\d;]*m)?|^>(?!\s)`,
);
/** Kubernetes and XML give the name and the value a field each. */
const VALUE_FIELD = /^\\?["']?,?\s*\\?"?[vV]alue\\?"?[:=] ?/;
const BLOCK_SCALAR = /^: [|>][-+]?\r?\n\s+/;
const IN_PROSE = /^(?:\*\*|`)? (?:(?:is|was|to):? )?/;

const CODE = /^[!&*(]*[A-Za-z_$][\w$]*(?:[([<]|\??\.[A-Za-z_$#]|->|::|\?\?|\|\||&&|$)/;

export function typeOf(name: string, value: string): string {
  return vendorType(value) ?? (/pass|pwd/i.test(name) ? "PASSWORD" : "SECRET");
}

/** A value without quotes may be code, a type or the next word of a sentence. */
function isLiteral(name: string, sign: string, { text, after }: AssignedValue): boolean {
  const head = text.slice(0, 256);
  const [code] = CODE.exec(head) ?? [];
  if (/^(?:[[{(][\w"'{[(.]*$|[[{]\\*["'{[]|\(.*\)=>|[!/&*(]+[a-z]+\b|-[a-z-]+$|[-\d.]{1,3}\W)/.test(head)) {
    return false;
  }
  const isSetting = sign === "=" && (name === name.toUpperCase() || /^(?:[;&]\w|\r?$)/.test(after));
  if (code && code !== head) {
    const isExpression = /^[\w$.?!#:>&*-]+(?:$|[([<|&?])/.test(head) && isWords(code.replace(/\d+/g, ""));
    return !isExpression || (/^[^([<]*\d{2}/.test(head) && !/[([<]/.test(head));
  }
  if (!isWords(head) || !/^[\w$-]+$/.test(head))
    return !code || !/pass|pwd|secret|token|key/i.test(head) || isSetting || /\d{2}|\d\D/.test(head);
  if (isSetting || sign === ">") return true;
  const endsLine = /^(?:\r?$|\\[nr]|\s+#)/.test(after);
  return endsLine && /^: +$/.test(sign) && !/^_|[a-z][A-Z]|^[A-Z_]+$/.test(head);
}

function signAfter({ read }: Sighting, name: string, at: number): string | undefined {
  const words = read(NEXT_WORDS, at);
  const goesOn = /^: [|>][-+]?\r?$/.test(words) || (/^["']?,?\r?$/.test(words) && name.includes("_"));
  const next = goesOn ? read(NEXT_LINE, at) : words;
  return (BLOCK_SCALAR.exec(next) ?? VALUE_FIELD.exec(next) ?? SIGN.exec(next) ?? IN_PROSE.exec(next))?.[0];
}

/** After a mere space or "is", only a value that no sentence would hold counts. */
function standsOut(kind: Kind, sign: string, { text, quoted }: AssignedValue): boolean {
  if (kind === "key" || CODE.exec(text)?.[0].match(/\W$/)) return false;
  if (kind === "password" && /[a-z]/.test(sign)) {
    return (
      /^(?=.*[A-Za-z])(?=.*\d).{6}|^\d{4,}$/.test(text.slice(0, 64)) ||
      (quoted && !sign.includes("to") && !isWords(text))
    );
  }
  return (
    text.length >= (kind === "password" ? 10 : 16) &&
    /\d/.test(text) &&
    isSecretValue("token", "", text) &&
    isGenerated(text)
  );
}

/** A name and its value: env, JSON, YAML, INI, XML, code, query strings, flags and plain sentences. */
export const assignment: Form = {
  trigger: new RegExp(
    `(?:${anyCase(KEYWORDS)})[\\w-]{0,32}(?=[\\s:=>："'\`\\\\*?])|(?:${anyCase("api|access|private")})(?= )`,
  ),
  find(sighting): Finding | undefined {
    const { trigger, before, read } = sighting;
    const second = /^(?:api|access|private|secret)$/i.test(trigger) ? read(NEXT_WORD, sighting.end) : "";
    const last = /^ key$/i.test(second) ? second : "";
    const name = before.replace(/^.*(?:\\[nrt]|%[\dA-F]{2}|\[[\d;]*m|[^\w.-])/, "") + trigger + last;
    const end = sighting.end + last.length;
    const kind = kindOf(name);
    const sign = kind && signAfter(sighting, name, end);
    const value = sign && readValue(sighting, end + sign.length);
    if (!value || !isSecretValue(kind, name, value.text)) return undefined;

    const { text, start, quoted, after } = value;
    const isFlag = name.startsWith("--") && sign === " " && (quoted || !isWords(text));
    if (sign === ">" && !after.startsWith("</")) return undefined;
    if (!isFlag && !/[:=>：]/.test(sign)) {
      if (!standsOut(kind, sign, value)) return undefined;
    } else if (!quoted && !vendorType(text) && !isLiteral(name, sign, value)) return undefined;
    // A number in JSON takes the name's closing quote along, from which its replacement learns to be quoted.
    const isJsonNumber = !quoted && JSON_NUMBER.test(sign + text);
    return { type: typeOf(name, text), start: isJsonNumber ? end : start, end: start + text.length };
  },
};

export const JSON_NUMBER = /^(\\*")\s*:\s*(?=-?\d[\d.eE+-]*$)/;
