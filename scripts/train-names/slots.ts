import { allFakers, allLocales, en, fakerEN } from "@faker-js/faker";
import type { Grammar, Slot } from "./grammar.ts";
import { capitalised, isLatin, type Lists, stringsOf, wordList } from "./lists.ts";
import type { People } from "./people.ts";
import type { Random } from "./random.ts";

/** Faker's locales that write addresses in their own way, in Latin letters. */
const ADDRESS_LOCALES = (
  "cs_CZ da de de_AT de_CH en en_AU en_CA en_GB en_IE en_US en_ZA es es_MX fi fr fr_BE fr_CH hr hu id_ID it lv " +
  "nb_NO nl nl_BE pl pt_BR pt_PT ro sk sl_SI sr_RS_latin sv tr"
).split(" ") as (keyof typeof allFakers)[];

function numberSlots(random: Random): Record<string, Slot> {
  const two = (least: number, most: number) => `${random.between(least, most)}`.padStart(2, "0");
  const number = () => `${random.between(1, 10 ** random.between(1, 5))}`;
  const year = () => `${random.between(1940, 2030)}`;
  const month = () => random.pick(stringsOf(en.date?.month));
  const day = () => `${year()}-${two(1, 12)}-${two(1, 28)}`;
  const clock = () => `${two(0, 23)}:${two(0, 59)}:${two(0, 59)}`;
  const ordinal = () =>
    `${random.pick(["", "", 2, 4, 10])}${random.pick(["1st", "2nd", "3rd", "4th", "5th", "8th"])}`;
  // Some values become labels, because text that pii has already redacted can pass through it again.
  const orLabel = (value: string) => (random.chance(0.2) ? "[VALUE_1]" : value);
  return {
    number,
    year,
    month,
    clock,
    ordinal,
    digit: () => `${random.between(random.chance(0.5) ? 0 : 1, 9)}`,
    letter: () => random.pick("ABCDEFGHJKLMNPRSTUWXY"),
    decimal: () => `${random.between(0, 200)}.${number()}`,
    weekday: () => random.pick(stringsOf(en.date?.weekday)),
    date: () =>
      random.pick([
        day(),
        `${two(1, 28)}/${two(1, 12)}/${year()}`,
        `${random.between(1, 28)} ${month()} ${year()}`,
        `${month()} ${ordinal()}`,
        `${month()} ${random.between(1, 28)}, ${year()}`,
      ]),
    time: () => `${random.between(1, 12)}${random.pick(["pm", " am", ":30", ":15 PM", ":00"])}`,
    timestamp: () =>
      `${day()}${random.pick([" ", "T"])}${clock()}${random.pick(["", "Z", ",123", ".482Z", " UTC"])}`,
    money: () => random.pick([`$${number()}`, `£${number()}.99`, `${number()} EUR`, `${number()} dollars`]),
    version: () =>
      `${random.pick(["", "", "v"])}${random.between(0, 20)}.${random.between(0, 12)}${random.pick(["", ".1", ".0-2"])}`,
    code: () =>
      orLabel(
        fakerEN.helpers.replaceSymbols(
          random.pick(["??-####", "########", "?##??###", "###-#######", "??###"]),
        ),
      ),
    phone: () =>
      orLabel(fakerEN.phone.number({ style: random.pick(["human", "national", "international"] as const) })),
    ip: () => orLabel(fakerEN.internet.ipv4()),
  };
}

/** Gives the grammar the values that its phrases are filled with. */
export function fillSlots(grammar: Grammar, lists: Lists, people: People, random: Random): void {
  for (const faker of Object.values(allFakers)) faker.seed(random.between(0, 2 ** 31));
  const from = (entry: unknown) => {
    const items = stringsOf(entry);
    return () => random.pick(items);
  };
  const labelled = (type: string) => (text: () => string) => () => ({ text: text(), type });
  const [person, other, address] = [labelled("PERSON"), labelled("OTHER"), labelled("STREET_ADDRESS")];
  const rule = (name: string) => () => grammar.text(name);
  const [noun, verb, adjective] = [from(en.word?.noun), from(en.word?.verb), from(en.word?.adjective)];
  const [brand, tool] = [from(wordList("brand")), from(wordList("tool"))];
  const local = () => allFakers[random.pick(ADDRESS_LOCALES)].location;
  const invented = () => people.splice(random.chance(0.7) ? lists.words : wordList("tool"));
  const englishTown = from([en.location?.city_name, allLocales.en_CA.location?.city_name]);

  function town(): string {
    const share = random.next();
    if (share < 0.4) return englishTown();
    if (share < 0.55) return people.splice(random.pick(lists.towns));
    return share < 0.7 ? local().city() : random.pick(random.pick(lists.towns));
  }
  const state = () => random.pick(random.chance(0.7) ? lists.states : random.pick(lists.regions));
  const country = from([lists.countries, Array(15).fill(["USA", "UK", "United States", "Canada"])]);
  const product = () =>
    random.pick([
      () => fakerEN.commerce.productName(),
      () => fakerEN.vehicle.vehicle(),
      () => fakerEN.food.dish(),
      () => `${brand()} ${invented()}`,
      () => `${invented()} ${random.pick(["Pro", "Max", "Mini", "2", "X", capitalised(noun())])}`,
    ])();

  const slots: Record<string, Slot> = {
    ...numberSlots(random),
    lb: () => "{",
    rb: () => "}",
    bar: () => "|",
    person: person(() => people.any()),
    full: person(() => people.full()),
    first: person(() => people.first()),
    last: person(() => people.last()),
    everyday: person(from(wordList("everyday given"))),
    inverted: person(() => people.inverted()),
    initial: person(() => people.initial()),
    town,
    city: other(town),
    state: other(state),
    country: other(country),
    county: from(allLocales.en_GB.location?.county),
    "state code": from(en.location?.state_abbr),
    place: other(() =>
      random.pick([town, town, town, state, state, country, country, rule("landmark name")])(),
    ),
    landmark: other(rule("landmark name")),
    company: other(rule("company name")),
    named: other(rule("eponym")),
    brand: other(brand),
    "brand name": brand,
    tool: other(() =>
      random.chance(0.15) ? invented() : random.pick([tool, tool, tool, tool, from(wordList("assistant"))])(),
    ),
    assistant: other(from(wordList("assistant"))),
    product: other(product),
    invented,
    foreign: () => capitalised(random.pick(lists.foreignWords)),
    fragment: () => random.pick(lists.words).slice(0, random.between(2, 5)).toLowerCase(),
    SHOUTED: () => random.pick([noun, noun, adjective, invented])().toUpperCase(),
    lower: () => invented().toLowerCase(),
    noun,
    verb,
    adjective,
    adverb: from(en.word?.adverb),
    Noun: () => capitalised(noun()),
    Verb: () => capitalised(verb()),
    Adjective: () => capitalised(adjective()),
    Job: () => (random.chance(0.5) ? fakerEN.person.jobTitle() : capitalised(grammar.text("job"))),
    email: () => "someone@example.com",
    path: () =>
      `/${random.pick(["api/v1", "usr/lib", "home", "var/log"])}/${random.pick([noun(), people.first().toLowerCase()])}${random.pick(["", ".js", "/42"])}`,
    postcode: () => local().zipCode(),
    "local street": () => local().streetAddress(random.chance(0.2)),
    "local address": () => {
      const place = local();
      const line = `${place.streetAddress(random.chance(0.2))}, ${place.zipCode()} ${place.city()}`;
      return isLatin(line) ? line : grammar.text("street");
    },
    address: address(rule("whole address")),
    block: address(rule("address lines")),
    "bare street": address(rule("road")),
  };
  for (const [name, slot] of Object.entries(slots)) grammar.slots.set(name, slot);
}
