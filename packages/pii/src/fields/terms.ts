import { fold } from "@baluster/core";
import { LINKS, NEIGHBOURS, NUMBER_WORDS, OWNERS, PAIR, SUFFIXES, SURE, UNSURE } from "./vocabulary.js";

export type Term = keyof typeof SURE | keyof typeof UNSURE;

/** What a field's name says. */
export interface Meaning {
  /** Its letters and digits, with no case or accents. */
  readonly spelling: string;
  readonly term: Term | undefined;
  /** How many words the term takes. */
  readonly length: number;
  /** The words that qualify the term, as "billing" does in `billing_city`. */
  readonly qualifier: string;
  readonly owner: keyof typeof OWNERS | undefined;
  readonly neighbour: keyof typeof NEIGHBOURS | undefined;
  /** Its role in a record that describes one field, such as `{ question, answer }`. */
  readonly side: keyof typeof PAIR | undefined;
}

const LONGEST_NAME = 128;
const LONGEST_TERM = 5;
const MOST_REMEMBERED = 4096;

/** What a heading says of its dates, as in "DOB dd/mm/yyyy". */
const DATE_FORMAT = /\b[dmyjta]{2,4}([./-])[dmyjta]{2,4}\1[dmyjta]{2,4}\b/i;

const listed = (terms: string): string[] => terms.split(/,\s+/);

function allWords(name: string): string[] {
  const spaced = name
    .slice(-LONGEST_NAME)
    .replace(/ ?\([^()]*\)$/, "")
    .replace(DATE_FORMAT, "")
    .replace(/#|[nN][°º]/g, " number ")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ");
  return fold(spaced, { letters: true }).text.match(/\p{L}+/gu) ?? [];
}

function lookups() {
  const links = new Set(listed(LINKS));
  const wordsOf = (name: string) => allWords(name).filter((word, at) => at === 0 || !links.has(word));
  const spellings = (term: string): string[] => {
    const [stem = "", mark] = term.split("#");
    const numbered = mark === undefined ? [] : listed(NUMBER_WORDS).map((word) => `${stem} ${word}`);
    return (mark === "" ? numbered : [stem, ...numbered]).map((each) => wordsOf(each).join(""));
  };
  const index = <Kind extends string>(groups: Record<Kind, string>) =>
    new Map(
      (Object.entries(groups) as [Kind, string][]).flatMap(([kind, terms]) =>
        listed(terms)
          .flatMap(spellings)
          .map((spelling): [string, Kind] => [spelling, kind]),
      ),
    );
  const terms = index<Term>({ ...UNSURE, ...SURE });
  // A name that is written as one word still contains its "of".
  for (const linked of [
    "dateofbirth",
    "yearofbirth",
    "datedenaissance",
    "fechadenacimiento",
    "datadinascita",
    "datadenascimento",
  ]) {
    terms.set(linked, "birthDate");
  }
  return {
    wordsOf,
    terms,
    owners: index(OWNERS),
    neighbours: index(NEIGHBOURS),
    sides: index(PAIR),
    suffixes: new Set(listed(SUFFIXES)),
  };
}

let built: ReturnType<typeof lookups> | undefined;

/** The longest run of last words that a lookup has, and where it starts. */
function ending<Kind>(words: readonly string[], lookup: ReadonlyMap<string, Kind>): [Kind, number] | [] {
  for (let at = Math.max(0, words.length - LONGEST_TERM); at < words.length; at++) {
    const kind = lookup.get(words.slice(at).join(""));
    if (kind) return [kind, at];
  }
  return [];
}

/** `customer_details` is a customer's, though `details` alone says nothing. */
function ownerIn(words: readonly string[], owners: ReadonlyMap<string, Meaning["owner"]>): Meaning["owner"] {
  const [owner = owners.get(words.at(-1)?.replace(/s$/, "") ?? "")] = ending(words, owners);
  return owner === "wrapper" ? (ownerIn(words.slice(0, -1), owners) ?? owner) : owner;
}

function read(name: string): Meaning {
  built ??= lookups();
  const { wordsOf, terms, owners, neighbours, sides, suffixes } = built;
  // A label or a token from an earlier check, such as [PERSON_1], names no field.
  let words = /^\[?[A-Z][A-Z\d_]+\]$/.test(name) ? [] : wordsOf(name);
  const spelling = fold(name.slice(-LONGEST_NAME), { letters: true }).text.replace(/[^\p{L}\d]/gu, "");
  if (words.length > 1 && suffixes.has(words.at(-1) ?? "")) words.pop();
  const last = words.at(-1) ?? "";
  const owner = ownerIn(words, owners);
  const [ends, neighbourAt] = ending(words, neighbours);
  // `shirt_size` and `avatar_path` do not make their record a thing.
  const neighbour = ends === "thing" && neighbourAt !== 0 ? undefined : ends;
  if (!ending(words, terms)[0]) {
    // Words may be joined, as in `billingfirstname`, or in another order, as in `nombre_cliente` and `num_permis`.
    const joinedAt = [...last].findIndex(
      (_, at) => owners.has(last.slice(0, at)) && terms.has(last.slice(at)),
    );
    if (joinedAt > 0) words = [last.slice(0, joinedAt), last.slice(joinedAt)];
    else if (owner === "person" || owner === "delivery") words = [last, ...words.slice(0, -1)];
    else if (/^(?:n|no|nr|num|numero|number)$/.test(words[0] ?? "")) words = [...words.slice(1), "number"];
  }
  const [term, at = 0] = ending(words, terms);
  return {
    spelling,
    term,
    length: words.length - at,
    qualifier: words.slice(0, at).join(" "),
    owner,
    neighbour,
    side: sides.get(spelling),
  };
}

const remembered = new Map<string, Meaning>();

/** What a field's name says, in any casing. A record's names repeat, so they are remembered. */
export function meaningOf(name: string): Meaning {
  let meaning = remembered.get(name);
  if (!meaning) {
    meaning = read(name);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    // Copied, since a slice would keep the whole text that it was cut from.
    if (name.length <= LONGEST_NAME) remembered.set([...name].join(""), meaning);
  }
  return meaning;
}
