import type { Finding } from "@baluster/core";
import { anyCase, type Form, type TriggerMatch, withCapitals } from "../form.js";
import { IN_SENTENCES, PHRASES } from "../languages.js";
import { KEYWORD_SOURCE, KEYWORDS, type Kind, kindOf, namesPassword } from "../names.js";
import { isSecretValue } from "../values.js";
import { type AssignedValue, readPhrase, readValue } from "./assigned-value.js";
import { isCode } from "./code.js";
import { readLaterValue } from "./later-value.js";
import { type Sign, signAfter } from "./sign.js";
import { standsOut } from "./stands-out.js";
import { vendorType } from "./vendor-key.js";

/** A finding of a number in JSON starts at its name's closing quote, so that the replacement can be quoted alike. */
export const JSON_NUMBER = /^(\\*")\s*:\s*(?=-?\d[\d.eE+-]*$)/;

const NEXT_WORD = / ?\p{L}{0,8}/uy;
/** Within an AWS resource's name, or the address of a README's badge. */
const IN_PUBLIC_NAME = /(?:arn:aws[\w:-]+|^|:):$|\/badge\.svg\?$/;
const BEFORE_NAME = /^.*(?:\\[nrt]|%[\dA-F]{2}|\[[\d;]*m|[^\w.-])/;
const PUNCTUATION = /[()?{};\]>]|,.*[.=]/;

const MOST_ITEMS = 64;
const BETWEEN_ITEMS = /\\?["']?,?\s{0,64}(?:- )?/y;

/** The type of a secret that stands under a name. */
export const typeOf = (name: string, value: string): string =>
  vendorType(value) ?? (namesPassword(name) ? "PASSWORD" : "SECRET");

function isLiteral(kind: Kind, name: string, sign: Sign, value: AssignedValue): boolean {
  if (sign.loose) return standsOut(kind, name, sign.isCopula ? " is " : sign.text, value);
  if (/(?<!=)>$/.test(sign.text)) return value.after.startsWith("</");
  if (value.quoted || vendorType(value.text)) return true;
  return (kind === "password" || !PUNCTUATION.test(value.text)) && !isCode(name, sign.text, value);
}

/** The rest of a list, or of a block's lines. */
function laterItems(match: TriggerMatch, kind: Kind, name: string, from: number): Finding[] {
  const items: Finding[] = [];
  for (let end = from; items.length < MOST_ITEMS; ) {
    const gap = match.read(BETWEEN_ITEMS, end);
    const item = /,|\n(?: |- )/.test(gap) && readValue(match, end + gap.length);
    if (!item || !isSecretValue(kind, name, item.text) || !standsOut("token", name, gap, item)) break;
    end = item.start + item.text.length;
    items.push({ type: typeOf(name, item.text), start: item.start, end });
  }
  return items;
}

const KEYWORD = `${KEYWORD_SOURCE}[\\w-]{0,32}`;
/** The first words of names that have two, such as "API key", and words that count only in a sentence. */
const FIRST_WORDS = ["api", "access", "private", ...PHRASES.keys(), ...IN_SENTENCES];
/** The name that a trigger is part of, with any second word. Translations that `kindOf` lacks become "Passwort". */
function readName({ trigger, before, end, read }: TriggerMatch): { name: string; nameEnd: number } {
  const name = before.replace(BEFORE_NAME, "") + trigger;
  const lower = trigger.toLowerCase();
  if (IN_SENTENCES.includes(lower)) return { name: "Passwort", nameEnd: end };
  const second =
    PHRASES.get(lower) ?? (/^(?:api|access|private|secret)$/.test(lower) ? /^ key$/i : undefined);
  const word = second?.exec(read(NEXT_WORD, end))?.[0] ?? "";
  if (word && !/key$/i.test(word)) return { name: "Passwort", nameEnd: end + word.length };
  return { name: name + word, nameEnd: end + word.length };
}

/** A name and its value: env, JSON, YAML, INI, XML, code, query strings, flags and plain sentences. */
export const assignment: Form = {
  cues: withCapitals([...KEYWORDS, ...FIRST_WORDS]),
  trigger: new RegExp(
    `${KEYWORD}(?=[\\s:=<>："'\`\\\\*?&%([是为為は는은คข]|,\\w{0,9}Value)|(?:${anyCase(FIRST_WORDS.join("|"))})(?= )`,
  ),
  find(match) {
    const { before } = match;
    const { name, nameEnd } = readName(match);
    const kind = IN_PUBLIC_NAME.test(before) ? undefined : kindOf(name);
    const sign = kind && signAfter(match, name, nameEnd);
    if (sign && !sign.loose && IN_SENTENCES.includes(match.trigger.toLowerCase())) return undefined;
    // A file and a line, or a package and its architecture.
    if (!sign || (sign.text === ":" && (/\/[\w.-]*$/.test(before) || /-\d+$/.test(name)))) return undefined;

    const at = nameEnd + sign.text.length;
    const takesPhrase = kind === "password" && (sign.text === "=" || /^[a-z_]+: $/.test(name + sign.text));
    const value = (takesPhrase && readPhrase(match, at)) || readValue(match, at);
    if (!value || !isSecretValue(kind, name, value.text) || !isLiteral(kind, name, sign, value)) {
      return undefined;
    }

    const { text, start, quoted } = value;
    // Left to the forms that know it, one of which also takes the secret key that may follow.
    if (/^A[KS]IA[A-Z\d]{16}$/.test(text)) return undefined;
    const isJsonNumber = !quoted && JSON_NUMBER.test(sign.text + text);
    const first = {
      type: typeOf(name, text),
      start: isJsonNumber ? nameEnd : start,
      end: start + text.length,
    };
    const hasItems = /[=:] ?\[|\n\s*- |: [|>]/.test(sign.text);
    return hasItems ? [first, ...laterItems(match, kind, name, first.end)] : first;
  },
};

/** A name in one field of a record and its value in a later one, as parameter stores and XML settings have them. */
export const laterValue: Form = {
  cues: withCapitals(KEYWORDS),
  trigger: new RegExp(`(?:${KEYWORD}|SecureString)(?=[\\r\\n"'<:\\\\])`),
  distant: true,
  find(match) {
    const name = match.before.replace(BEFORE_NAME, "") + match.trigger;
    // AWS's parameter store marks a secret by this type, whatever its name is.
    const kind = name === "SecureString" ? "password" : kindOf(name);
    const { sign, value } = (kind && readLaterValue(match)) || {};
    if (!kind || !sign || !value || !isSecretValue(kind, name, value.text)) return undefined;
    if (!isLiteral(kind, name, { text: sign, loose: false }, value)) return undefined;
    return { type: typeOf(name, value.text), start: value.start, end: value.start + value.text.length };
  },
};
