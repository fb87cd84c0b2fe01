// The names, places and words that the lexicon lists and that generated sentences are filled with.
import { join } from "node:path";
import { allLocales, type LocaleDefinition } from "@faker-js/faker";
import { readSections } from "./grammar.ts";
import { linesOf } from "./rows.ts";

/** The names of one language or country. */
export interface NameList {
  readonly given: readonly string[];
  readonly family: readonly string[];
}

const sections = readSections("words.txt");

/** The words of a section in phrases/words.txt, where `_` stands for a space. */
export const wordList = (name: string): string[] =>
  (sections.get(name) ?? []).flatMap((line) => line.split(" ")).map((word) => word.replaceAll("_", " "));

/** Whether every letter is in the Latin script. */
export const isLatin = (text: string): boolean => !/(?!\p{Script=Latin})\p{L}/u.test(text);
/** Capitalises the first letter of each word. */
export const capitalised = (text: string): string =>
  text.replace(/(?<!\S)\p{Ll}/gu, (first) => first.toUpperCase());

const CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ";
const ROMAN = "a b v g d e e zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya i yi ye g".split(
  " ",
);

function romanised(name: string): string {
  if (isLatin(name)) return name;
  return capitalised(
    [...name.toLowerCase()].map((letter) => ROMAN[CYRILLIC.indexOf(letter)] ?? letter).join(""),
  );
}

/** Every string in one of Faker's entries, which may be split by sex. */
export function stringsOf(entry: unknown): string[] {
  if (typeof entry === "string") return entry.includes("{{") ? [] : [entry];
  return entry && typeof entry === "object" ? Object.values(entry).flatMap(stringsOf) : [];
}

const usable = (names: string[]): string[] =>
  [...new Set(names.map(romanised))].filter((name) => isLatin(name) && /^\p{L}[\p{L}' -]+$/u.test(name));

/** One entry of each Faker locale, as names in Latin letters. */
export const fromLocales = (entry: (locale: LocaleDefinition) => unknown): string[][] =>
  Object.values(allLocales).map((locale) => usable(stringsOf(entry(locale))));

/** Gathers the lists from Faker, phrases/words.txt and the `lists/` folder of the training data. */
export function readLists(folder: string) {
  const file = (name: string) =>
    usable(linesOf(join(folder, "lists", `${name}.txt`)).map((line) => capitalised(line.trim())));
  const families = fromLocales(({ person }) => person?.last_name);
  const locales = fromLocales(({ person }) => person?.first_name)
    .map((given, index): NameList => ({ given, family: families[index] ?? [] }))
    .filter(({ given, family }) => given.length > 30 && family.length > 15);
  const { location, word } = allLocales.en;
  return {
    locales,
    us: { given: file("given-us"), family: file("family-us") },
    world: { given: file("given-world"), family: file("family-world") },
    own: {
      given: [...wordList("given"), ...wordList("everyday given")],
      family: ["family", "common family", "famous"].flatMap(wordList),
    },
    towns: fromLocales((locale) => locale.location?.city_name).filter(({ length }) => length > 10),
    regions: fromLocales((locale) => locale.location?.state).filter(({ length }) => length > 3),
    states: stringsOf(location?.state),
    countries: usable(stringsOf(location?.country)),
    words: stringsOf(word),
    foreignWords: Object.entries(allLocales)
      .filter(([code, { metadata }]) => !code.startsWith("en") && metadata?.script === "Latn")
      .flatMap(([, locale]) => usable(stringsOf(locale.word))),
  };
}

/** The names, places and words that training uses. */
export type Lists = ReturnType<typeof readLists>;
