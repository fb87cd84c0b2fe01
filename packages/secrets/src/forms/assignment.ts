import { anyCase, type Form, sampleOf } from "../form.js";
import { KEYWORDS, type Kind, kindOf } from "../names.js";
import { isSecretValue } from "../values.js";
import { isName, isWords } from "../words.js";
import { type AssignedValue, readValue } from "./assigned-value.js";
import { isCode } from "./code.js";
import { type Sign, signAfter } from "./sign.js";
import { vendorType } from "./vendor-key.js";

/** A number in JSON is found with its name's closing quote, from which its replacement learns to be quoted. */
export const JSON_NUMBER = /^(\\*")\s*:\s*(?=-?\d[\d.eE+-]*$)/;

const NEXT_WORD = / ?[A-Za-z]{0,8}/y;
const IN_RESOURCE_NAME = /arn:aws[\w:-]+:$/;
const BEFORE_NAME = /^.*(?:\\[nrt]|%[\dA-F]{2}|\[[\d;]*m|[^\w.-])/;

export const typeOf = (name: string, value: string): string =>
  vendorType(value) ?? (/pass|pwd/i.test(name) ? "PASSWORD" : "SECRET");

/** After a loose sign, only a value that no sentence or program would hold there counts. */
function standsOut(kind: Kind, name: string, sign: string, { text, quoted }: AssignedValue): boolean {
  const value = sampleOf(text);
  if (!quoted && /^[!&*(]*[\w$.?]+[([<]|^[a-z_]+\.[a-z]|:$/.test(value)) return false;
  if (kind === "password") {
    const isArgument = name.startsWith("--") || name === "PASSWORD";
    if (isArgument && (quoted || (sign === " " && !isWords(value)))) return true;
    if (/[a-z]/.test(sign)) {
      return /^(?=.*[A-Za-z])(?=.*\d).{6}|^\d{4,}$/.test(value) || (quoted && !isWords(value));
    }
  }
  if (kind === "key" && !(quoted && sign.includes("\n"))) return false;
  const shortest = kind === "password" ? 10 : 16;
  return (
    value.length >= shortest && /[A-Za-z]/.test(value) && !isName(value) && isSecretValue("token", "", value)
  );
}

function isLiteral(kind: Kind, name: string, sign: Sign, value: AssignedValue): boolean {
  if (sign.text === ">" && !value.after.startsWith("</")) return false;
  if (sign.loose) return standsOut(kind, name, sign.text, value);
  return value.quoted || !!vendorType(value.text) || !isCode(name, sign.text, value);
}

/** A name and its value: env, JSON, YAML, INI, XML, code, query strings, flags and plain sentences. */
export const assignment: Form = {
  trigger: new RegExp(
    `(?:${anyCase(KEYWORDS)})[\\w-]{0,32}(?=[\\s:=>："'\`\\\\*?])|(?:${anyCase("api|access|private")})(?= )`,
  ),
  find(sighting) {
    const { trigger, before, read } = sighting;
    const next = /^(?:api|access|private|secret)$/i.test(trigger) ? read(NEXT_WORD, sighting.end) : "";
    const secondWord = /^ key$/i.test(next) ? next : "";
    const name = before.replace(BEFORE_NAME, "") + trigger + secondWord;
    const end = sighting.end + secondWord.length;
    const kind = IN_RESOURCE_NAME.test(before) ? undefined : kindOf(name);
    const sign = kind && signAfter(sighting, name, end);
    const value = sign && readValue(sighting, end + sign.text.length);
    if (!value || !isSecretValue(kind, name, value.text) || !isLiteral(kind, name, sign, value))
      return undefined;

    const { text, start, quoted } = value;
    const isJsonNumber = !quoted && JSON_NUMBER.test(sign.text + text);
    return { type: typeOf(name, text), start: isJsonNumber ? end : start, end: start + text.length };
  },
};
