import type { Finding } from "@baluster/core";
import { anyCase, type Form, type Sighting } from "../form.js";
import { KEYWORDS, type Kind, kindOf, namesPassword } from "../names.js";
import { isSecretValue } from "../values.js";
import { type AssignedValue, readPhrase, readValue } from "./assigned-value.js";
import { isCode } from "./code.js";
import { type Sign, signAfter } from "./sign.js";
import { standsOut } from "./stands-out.js";
import { vendorType } from "./vendor-key.js";

/** A number in JSON is found with its name's closing quote, from which its replacement learns to be quoted. */
export const JSON_NUMBER = /^(\\*")\s*:\s*(?=-?\d[\d.eE+-]*$)/;

const NEXT_WORD = / ?[A-Za-z]{0,8}/y;
/** Within an AWS resource's name, or the address of a README's badge. */
const IN_PUBLIC_NAME = /arn:aws[\w:-]+:$|\/badge\.svg\?$/;
const BEFORE_NAME = /^.*(?:\\[nrt]|%[\dA-F]{2}|\[[\d;]*m|[^\w.-])/;
const PUNCTUATION = /[()?{};\]>]|,.*[.=]/;

const MOST_ITEMS = 64;
const BETWEEN_ITEMS = /\\?["']?,?\s{0,64}(?:- )?/y;

export const typeOf = (name: string, value: string): string =>
  vendorType(value) ?? (namesPassword(name) ? "PASSWORD" : "SECRET");

function isLiteral(kind: Kind, name: string, sign: Sign, value: AssignedValue): boolean {
  if (sign.loose) return standsOut(kind, name, sign.text, value);
  if (/(?<!=)>$/.test(sign.text)) return value.after.startsWith("</");
  if (value.quoted || vendorType(value.text)) return true;
  return (kind === "password" || !PUNCTUATION.test(value.text)) && !isCode(name, sign.text, value);
}

/** The rest of a list, or of a block's lines. */
function laterItems(sighting: Sighting, kind: Kind, name: string, from: number): Finding[] {
  const items: Finding[] = [];
  for (let end = from; items.length < MOST_ITEMS; ) {
    const gap = sighting.read(BETWEEN_ITEMS, end);
    const item = /,|\n(?: |- )/.test(gap) && readValue(sighting, end + gap.length);
    if (!item || !isSecretValue(kind, name, item.text) || !standsOut("token", name, gap, item)) break;
    end = item.start + item.text.length;
    items.push({ type: typeOf(name, item.text), start: item.start, end });
  }
  return items;
}

/** A name and its value: env, JSON, YAML, INI, XML, code, query strings, flags and plain sentences. */
export const assignment: Form = {
  trigger: new RegExp(
    `(?:${anyCase(KEYWORDS)})[\\w-]{0,32}(?=[\\s:=<>："'\`\\\\*?&%([是为は])|(?:${anyCase("api|access|private")})(?= )`,
  ),
  find(sighting) {
    const { trigger, before, read } = sighting;
    const next = /^(?:api|access|private|secret)$/i.test(trigger) ? read(NEXT_WORD, sighting.end) : "";
    const secondWord = /^ key$/i.test(next) ? next : "";
    const name = before.replace(BEFORE_NAME, "") + trigger + secondWord;
    const nameEnd = sighting.end + secondWord.length;
    const kind = IN_PUBLIC_NAME.test(before) ? undefined : kindOf(name);
    const sign = kind && signAfter(sighting, name, nameEnd);
    // A file and a line, or a package and its architecture.
    if (!sign || (sign.text === ":" && (/\/[\w.-]*$/.test(before) || /-\d+$/.test(name)))) return undefined;

    const at = nameEnd + sign.text.length;
    const takesPhrase = kind === "password" && (sign.text === "=" || /^[a-z_]+: $/.test(name + sign.text));
    const value = (takesPhrase && readPhrase(sighting, at)) || readValue(sighting, at);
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
    return hasItems ? [first, ...laterItems(sighting, kind, name, first.end)] : first;
  },
};
