import type { Naming } from "@baluster/core/toolkit";
import * as shapes from "./shapes.js";
import { type Meaning, meaningOf, type Term } from "./terms.js";
import type { SURE } from "./vocabulary.js";

/** What a field holds, if its value has the shape. */
export interface Content {
  readonly type: string;
  readonly shape: shapes.Shape;
}

const person = (shape: shapes.Shape): Content => ({ type: "PERSON", shape });
const address = (shape: shapes.Shape): Content => ({ type: "STREET_ADDRESS", shape });

const CONTENTS: Record<keyof typeof SURE, Content> = {
  name: person(shapes.NAME),
  birthDate: { type: "DATE_OF_BIRTH", shape: shapes.BIRTH_DATE },
  street: address(shapes.STREET),
  postcode: address(shapes.POSTCODE),
  passport: { type: "PASSPORT", shape: shapes.ID },
  licence: { type: "DRIVER_LICENSE", shape: shapes.ID },
  taxId: { type: "TAX_ID", shape: shapes.BANK_NUMBER },
  ssn: { type: "US_SSN", shape: shapes.ID },
  nationalId: { type: "NATIONAL_ID", shape: shapes.BANK_NUMBER },
  account: { type: "BANK_ACCOUNT", shape: shapes.BANK_NUMBER },
  sortCode: { type: "SORT_CODE", shape: shapes.BANK_NUMBER },
  routing: { type: "ABA_ROUTING_NUMBER", shape: shapes.BANK_NUMBER },
  securityCode: { type: "CARD_SECURITY_CODE", shape: shapes.SECURITY_CODE },
};

export const FIELD_TYPES: readonly string[] = [...new Set(Object.values(CONTENTS).map(({ type }) => type))];

const TITLED = /^(?:Mr|Mrs|Ms|Miss|Mx|Dr|Prof|Herr|Frau|Mme|Mlle|Sr|Sra|Dhr|Mevr)\.? \p{Lu}/u;
const TITLED_NAME = person({ ...shapes.PERSON_LIKE, fits: (value) => TITLED.test(value) });
/** Beside an e-mail address or an age, one word in lower case is more often a handle or a resource. */
const WRITTEN_NAME = person({
  ...shapes.PERSON_LIKE,
  fits: (value) => !/^[a-z.-]+$/.test(value) && shapes.PERSON_LIKE.fits(value),
});

const among =
  (...terms: Term[]) =>
  (meaning: Meaning | undefined) =>
    !!meaning?.term && terms.includes(meaning.term);
const isAddress = among("street", "bareAddress");
const isName = among("bareName", "likelyName", "name");
const isOfPerson = among("name", "birthDate", "passport", "licence", "ssn", "nationalId");
const isOfAddress = among("street", "postcode", "bareAddress");
/** These say nothing unless the field around them does. */
export const isPart = among("namePart", "datePart", "addressPart", "wrapper");

/** Whose the record is, by the nearest field around it that is more than a wrapper. */
function ownerOf(outer: readonly Meaning[]): "person" | "thing" | undefined {
  const nearest = outer.findLast(({ owner }) => owner !== "wrapper");
  if (nearest?.owner === "thing") return "thing";
  return nearest?.owner || isAddress(nearest) ? "person" : undefined;
}

/** What the other fields of a record say that it is. */
function evidenceIn(record: ReadonlyMap<string, unknown>, own: string) {
  const said = new Set<"person" | "contact" | "thing" | "address" | "label" | "namePart">();
  for (const [name, value] of record) {
    if (name === own) continue;
    const meaning = meaningOf(name);
    const { neighbour, spelling } = meaning;
    const kind = neighbour === "kind" && typeof value === "string" ? meaningOf(value).owner : neighbour;
    if (isOfPerson(meaning)) said.add("person");
    else if (kind === "person" || kind === "contact" || kind === "thing") said.add(kind);
    else if (isOfAddress(meaning)) said.add("address");
    else if (spelling === "value") said.add("label");
    else if (meaning.term === "namePart") said.add("namePart");
  }
  return said;
}

type Evidence = () => ReturnType<typeof evidenceIn>;

function bareName(
  { qualifier }: Meaning,
  outer: readonly Meaning[],
  evidence: Evidence,
): Content | undefined {
  const owner = ownerOf(outer);
  // `user_name` is mostly a login, and `file_name` never a person.
  if (qualifier)
    return owner !== "person"
      ? undefined
      : qualifier.endsWith("user")
        ? person(shapes.FULL_NAME)
        : person(shapes.PERSON_LIKE);
  const said = evidence();
  if (said.has("label")) return undefined;
  if (owner === "person" || (said.has("person") && owner !== "thing")) return person(shapes.PERSON_LIKE);
  if (owner === "thing" || said.has("thing")) return undefined;
  return said.has("contact") || said.has("address") ? WRITTEN_NAME : TITLED_NAME;
}

function contentOf(path: readonly Meaning[], evidence: Evidence): Content | undefined {
  const own = path.at(-1);
  if (!own) return undefined;
  // `dob_year` is read as `{ dob: { year } }`.
  const outer = own.qualifier ? [...path.slice(0, -1), meaningOf(own.qualifier)] : path.slice(0, -1);
  const parent = outer.at(-1);
  switch (own.term) {
    case undefined:
      return own.owner === "person" ? person(shapes.FULL_NAME) : undefined;
    case "wrapper":
      // The record at hand is the wrapper's. It speaks of the field around it only by holding parts of a name.
      return parent?.term
        ? contentOf(outer, () => new Set(evidence().has("namePart") ? ["person"] : []))
        : undefined;
    case "namePart":
      return isName(parent) ? CONTENTS.name : undefined;
    case "datePart":
      return parent?.term === "birthDate" ? { ...CONTENTS.birthDate, shape: shapes.DATE_PART } : undefined;
    case "addressPart":
      return isAddress(parent) ? CONTENTS.street : undefined;
    case "town": {
      const owner = ownerOf(outer);
      if (isAddress(parent)) return CONTENTS.street;
      const beside =
        !own.qualifier && owner !== "thing" && (evidence().has("person") || evidence().has("address"));
      return owner === "person" || beside ? address(shapes.TOWN) : undefined;
    }
    case "bareAddress": {
      const known = ownerOf(outer) === "person" || (!own.qualifier && evidence().has("person"));
      return address(known ? shapes.POSTAL_LIKE : shapes.NUMBERED_STREET);
    }
    case "likelyName":
      return ownerOf(outer) === "thing" ? undefined : person(shapes.PERSON_LIKE);
    case "bareName":
      return bareName(own, outer, evidence);
    default:
      return CONTENTS[own.term];
  }
}

/** What a field holds, going by its name, the fields around it and the rest of its record. */
export function classify({ fields, record }: Naming): Content | undefined {
  const own = fields.at(-1) ?? "";
  const { term, owner } = meaningOf(own);
  if (!term && owner !== "person") return undefined;
  let evidence: ReturnType<Evidence> | undefined;
  return contentOf(fields.map(meaningOf), () => {
    evidence ??= evidenceIn(record(), own);
    return evidence;
  });
}
