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
const isAddress = among("street", "postcode", "bareAddress");
const isName = among("bareName", "likelyName", "name");
const isOfPerson = among("name", "birthDate", "passport", "licence", "ssn", "nationalId");
const isOfBank = among("sortCode", "routing", "account");
/** These count only if the enclosing field gives them a meaning. */
export const isPart = among("datePart", "addressPart", "wrapper");

const nearestIn = (outer: readonly Meaning[]) => outer.findLast(({ owner }) => owner !== "wrapper");

/** Whether the record is a person's or a thing's, going by the nearest enclosing field that is not a wrapper. */
function ownerOf(outer: readonly Meaning[]): "person" | "thing" | undefined {
  const nearest = nearestIn(outer);
  if (nearest?.owner === "thing") return "thing";
  return nearest?.owner || isAddress(nearest) ? "person" : undefined;
}

/** What the other fields of a record say that it is. A `type` such as "passport" gives that term. */
type Clue =
  | "person"
  | "contact"
  | "thing"
  | "goods"
  | "typedThing"
  | "address"
  | "bank"
  | "label"
  | "namePart"
  | keyof typeof SURE;
type Evidence = () => ReadonlySet<Clue>;

const DOCUMENTS = ["passport", "licence", "taxId", "ssn", "nationalId"] as const;
const OWN_KIND = /^(?:resource|entity)?(?:type|kind|object|typename|entity)$/;

function clueIn(name: string, value: unknown): Clue | undefined {
  const meaning = meaningOf(name);
  const { neighbour, spelling, term } = meaning;
  if (neighbour === "kind") {
    const kind = meaningOf(typeof value === "string" ? value : "");
    const document = DOCUMENTS.find((each) => each === kind.term);
    if (document || kind.owner === "person") return document ?? "person";
    // An `account_type` of "business" may be a person's.
    return kind.owner === "thing" && OWN_KIND.test(spelling) ? "typedThing" : undefined;
  }
  if (isOfPerson(meaning)) return "person";
  if (neighbour) return neighbour;
  if (isAddress(meaning)) return "address";
  if (isOfBank(meaning) || /^(?:iban|bic|swift|bankname)$/.test(spelling)) return "bank";
  return spelling === "value" ? "label" : term === "namePart" ? term : undefined;
}

function wrapped(outer: readonly Meaning[], evidence: Evidence): Content | undefined {
  // This record belongs to the wrapper. It tells about the enclosing field only if it holds parts of a name.
  const inherited =
    outer.at(-1)?.term && contentOf(outer, () => new Set(evidence().has("namePart") ? ["person"] : []));
  if (inherited) return inherited;
  const document = DOCUMENTS.find((each) => evidence().has(each));
  return document && CONTENTS[document];
}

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
  const isReachable = said.has("contact") || said.has("address");
  if (owner === "thing" || (said.has("goods") && owner !== "person" && !isReachable)) return undefined;
  if (said.has("person")) return person(shapes.PERSON_LIKE);
  const isThing = said.has("thing") || said.has("goods") || said.has("typedThing");
  if (!owner) return isThing ? undefined : isReachable ? WRITTEN_NAME : TITLED_NAME;
  if (!isThing || isReachable) return person(shapes.PERSON_LIKE);
  // An `owner` may be an organisation, `shipping` a method with a price, and a `client` a program with a version.
  return said.has("typedThing") || nearestIn(outer)?.owner === "delivery"
    ? undefined
    : person(shapes.FULL_NAME);
}

/** `first` and `last` side by side in a person's record. */
function bareNamePart(
  { qualifier }: Meaning,
  outer: readonly Meaning[],
  evidence: Evidence,
): Content | undefined {
  if (qualifier || !evidence().has("namePart")) return undefined;
  const isPersonal = ownerOf(outer) === "person" || evidence().has("person") || evidence().has("contact");
  return isPersonal ? person(shapes.PERSON_LIKE) : undefined;
}

function contentOf(path: readonly Meaning[], evidence: Evidence): Content | undefined {
  const own = path.at(-1);
  if (!own) return undefined;
  // `dob_year` is read as `{ dob: { year } }`.
  const around = own.qualifier ? [...path.slice(0, -1), meaningOf(own.qualifier)] : path.slice(0, -1);
  // So is `{ dob: { value: { year } } }`.
  const outer = around.filter(
    ({ term, qualifier }, at) => term !== "wrapper" || qualifier || !around[at - 1]?.term,
  );
  const parent = outer.at(-1);
  switch (own.term) {
    case undefined:
      return own.owner === "person" ? person(shapes.FULL_NAME) : undefined;
    case "wrapper":
      return wrapped(outer, evidence);
    case "bareAccount":
      return evidence().has("bank") || parent?.spelling.includes("bank") ? CONTENTS.account : undefined;
    case "namePart":
      return isName(parent) ? CONTENTS.name : bareNamePart(own, outer, evidence);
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
export function classify({ fields: written, record }: Naming): Content | undefined {
  // A number is a position or an id, as in `{ surname: { 0: "Tal" } }` and `{ users: { 7: { name } } }`.
  const fields = written.filter((name) => !/^\d+$/.test(name));
  const own = fields.at(-1) ?? "";
  const { term, owner } = meaningOf(own);
  if (!term && owner !== "person") return undefined;
  let evidence: Set<Clue> | undefined;
  return contentOf(fields.map(meaningOf), () => {
    evidence ??= new Set(
      [...record()].flatMap(([name, value]) => (name !== own && clueIn(name, value)) || []),
    );
    return evidence;
  });
}
