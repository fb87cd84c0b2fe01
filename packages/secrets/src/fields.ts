// Secrets that are named outside their own text: by a field of a structured value, or by a table's column.
import type { Finding, Place } from "@baluster/core";
import { type NamedValue, namingReader, tableReader } from "@baluster/core/toolkit";
import { sampleOf } from "./form.js";
import { typeOf } from "./forms/assignment.js";
import { isSessionCookie } from "./forms/cookies.js";
import { standsOut } from "./forms/stands-out.js";
import { isWebKeyPart } from "./forms/web-key.js";
import { kindOf } from "./names.js";
import { scan } from "./scan.js";
import { hasKeyword } from "./triggers.js";
import { isSecretValue } from "./values.js";

const NAME_FIELD =
  /^(?:parameter_?|variable_?|option_?)?(?:name|key)$|^(?:variable|setting|parameter|property|field)$/i;
const VALUE_FIELD = /^(?:parameter_?|option_?)?value$/i;
const COOKIE_HEADER = "cookie: ";

/** A name, and not a piece of code. */
const HEADING = /^[\p{L}\p{M}\d _./#*-]{1,96}(?:\([\w ]+\))?$/u;

const isWanted = (name: string): boolean =>
  VALUE_FIELD.test(name) || (HEADING.test(name) && kindOf(name) !== undefined);
const HEADER_HINTS = { mayHead: (line: string) => hasKeyword(line) || /value/i.test(line) };
const namingOf = namingReader(isWanted);

/** The names that a value of a structure goes by: its key, its column, or a `name` field beside it. */
function namesOf(place: Place): unknown[] {
  const { key, holder } = place;
  if (!holder || place.kind === "key") return [key];
  const { keys, values, index } = holder;
  const own = keys?.[index];
  if (typeof own === "string" && !VALUE_FIELD.test(own)) return [key];
  const naming = namingOf(place);
  const column = naming?.fields.at(-1);
  if (!keys && !VALUE_FIELD.test(column ?? "")) return [column, key];
  // A record has its neighbours' values. A row has only their headings, in the order of its cells.
  const record = [...(naming?.record() ?? [])];
  const labels = record.flatMap(([field, value], at) =>
    NAME_FIELD.test(field) ? [keys ? value : values[at]] : [],
  );
  // AWS's parameter store marks a secret by its type, whatever its name is.
  if (record.some(([, value]) => value === "SecureString")) labels.push("secret");
  return place.kind === "number" ? [key] : [key, ...labels];
}

/** Whether a `value` field belongs to a cookie, as a browser lists them. */
const isCookieValue = ({ holder }: Place): boolean =>
  holder?.keys?.[holder.index] === "value" && holder.keys.length < 32 && holder.keys.includes("httpOnly");

/** The secret in one string or number of a structured value, going by its name. */
export function findInField(text: string, place: Place): readonly Finding[] {
  const whole = (type: string) => [{ type, start: 0, end: text.length }];
  for (const name of namesOf(place)) {
    if (typeof name !== "string") continue;
    if (isWebKeyPart(name, text)) return whole("PRIVATE_KEY");
    if (isCookieValue(place) && isSessionCookie(name, text)) return whole("SESSION_COOKIE");
    if (/cookies?$/i.test(name.slice(-8)) && text.length <= LONGEST_COOKIES) return findInCookies(text);
    const kind = kindOf(name);
    if (!kind || (place.kind === "number" && kind !== "password")) continue;
    if (isSecretValue(kind, name, text)) return whole(typeOf(name, text));
  }
  return [];
}

/** Servers refuse a longer header. */
const LONGEST_COOKIES = 65_536;

const findInCookies = (text: string): Finding[] =>
  scan(COOKIE_HEADER + text).findings.map(({ type, start, end }) => ({
    type,
    start: Math.max(0, start - COOKIE_HEADER.length),
    end: end - COOKIE_HEADER.length,
  }));

/** What a table of accounts has beside its passwords. */
const OF_ACCOUNT =
  /user|login|mail|account|name|host|server|url|site|service|role|(?:\b|_)(?:id|uid|ssid|db|env)\b|benutzer|utilisateur|usu[aá]rio|utente|gebruiker|логин|用户|账号/i;

/**
 * Whether the headings show that this is a table of accounts. Lines of code that are lined up, and the rows of a
 * translation table, can be taken for a header too.
 */
const listsAccounts = ({ record, fields }: NamedValue): boolean =>
  [...record().keys()].some(
    (heading) => heading !== fields.at(-1) && HEADING.test(heading) && OF_ACCOUNT.test(heading),
  );

/** Any literal counts in a cell that is surely a secret's. Other cells must look like one. */
function isSecretCell(name: string, text: string, isSure: () => boolean): boolean {
  const kind = HEADING.test(name) && kindOf(name);
  if (!kind || !isSecretValue(kind, name, text)) return false;
  const value = { text, start: 0, quoted: false, after: "" };
  return isSure() || (!/\s|[,;({]$/.test(sampleOf(text)) && standsOut(kind, name, " is ", value));
}

/** Makes a finder for the cells of one text's tables, whole or streamed: under a heading, or beside a name. */
export function tableFinder(
  keep: (text: string, findings: readonly Finding[]) => readonly Finding[] = (_, all) => all,
): (chunk: string, last: boolean) => { findings: Finding[]; settled: number } {
  const read = tableReader(isWanted, HEADER_HINTS);
  /** The text that the reader has not settled, and where that starts. */
  let held = "";
  let offset = 0;
  /** The last cell under a heading such as "Name", until its value has been read. */
  let rowName = "";

  return (chunk, last) => {
    held += chunk;
    const { values, settled } = read(chunk, last);
    const findings: Finding[] = [];
    for (const cell of values) {
      const { start, end, fields, exact } = cell;
      const heading = fields.at(-1) ?? "";
      const text = held.slice(start - offset, end - offset);
      const isValue = VALUE_FIELD.test(heading);
      const name = isValue ? rowName : heading;
      if (isSecretCell(name, text, () => exact && (isValue ? !/\s/.test(text) : listsAccounts(cell)))) {
        const type = typeOf(name, text);
        if (keep(text, [{ type, start: 0, end: text.length }]).length > 0)
          findings.push({ type, start, end });
      }
      if (isValue) rowName = "";
      else if (NAME_FIELD.test(heading)) rowName = text;
    }
    if (settled > offset) [held, offset] = [held.slice(settled - offset), settled];
    return { findings, settled };
  };
}
