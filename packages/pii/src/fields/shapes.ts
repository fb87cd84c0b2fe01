import { meaningOf } from "./terms.js";

/** What the value of some kind of field looks like. */
export interface Shape {
  /** Whether a value is real data of this kind, and not a flag, a message or a type's name. */
  readonly fits: (value: string) => boolean;
  /** The value at the start of a text that may go on with other things. */
  readonly lead: RegExp;
}

const STAND_IN =
  /^(?:null|NULL|None|none|nil|NaN|undefined|[Nn]\/[Aa]|[Uu]nknown|UNKNOWN|[Tt]rue|[Ff]alse|yes|no|[Ss]tring|str|text|TEXT|varchar|VARCHAR|number|object|any|asc|desc|ASC|DESC|[Rr]equired|[Oo]ptional|[Rr]edacted|REDACTED|[Aa]nonymous)$/;
/** A column's type, as a database or a data frame describes it. */
const DATA_TYPE =
  /^(?:n?(?:var)?char2? ?\((?:\d+|max)\)|character varying|nvarchar|(?:u?int|float|datetime)(?:32|64)\b)/i;
const MESSAGE =
  /\b(?:required|invalid|must|cannot|can't|should|missing|provided|enter|please|too (?:long|short))\b/i;
const TEMPLATE = /^(?:[$#%]?\{|<(?!.*<\/)|[$:@%]\w+$)/;
const ORGANISATION =
  /\b(?:Inc|LLC|LLP|Ltd|Limited|PLC|Corp|Corporation|Company|GmbH|AG|SARL|SAS|BV|Pty|Group|Holdings|Bank|Team|Support|Services|University|Hospital|Clinic|App|Bot)\b|&/;
const FILE_OR_CLASS = /^\S*(?:\p{Ll}\.\p{Ll}{1,4}$|\p{Ll}{3}\p{Lu}\S*$)/u;

/** A form's label or a mapping holds a field's name, as in `{ firstName: "First name" }`. */
function namesField(value: string): boolean {
  const { term, qualifier, length } =
    value.length <= 40 && !/\d/.test(value) ? meaningOf(value) : meaningOf("");
  const isIdentifier = /_|^\p{Ll}+\p{Lu}/u.test(value);
  // One short word, such as Dob, Nino or Rue, may well be someone's name.
  const isPhrase =
    length > 1 || /name$|^(?:address|city|postcode|passport|birthday)$/i.test(value) || value === "DOB";
  return !!term && (isIdentifier || (isPhrase && /^(?:|your|the)$/.test(qualifier)));
}

/** What a validator says of a field, as in `{ errors: { surname: "is required" } }`. */
const isMessage = (value: string): boolean => /^\p{L}[\p{L}']* \p{Ll}/u.test(value) && MESSAGE.test(value);

const isWords = (value: string): boolean =>
  /\p{L}/u.test(value) &&
  !STAND_IN.test(value) &&
  !DATA_TYPE.test(value) &&
  !TEMPLATE.test(value) &&
  !isMessage(value) &&
  !namesField(value);

const CAPITALISED = "(?:\\p{Lu}\\p{L}?s?\\.|(?:\\p{Ll}{1,2}['’-])?[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}'’+-]{0,40})";
const PARTICLES = "(?:(?:d[aeiou]s?|del|della|de[nr]|van|von|ten|ter|l[ae]|el|al|bin|binti|ibn|y|e) ){0,2}";
const FULL = `${PARTICLES}${CAPITALISED}(?: (?!I\\b)${PARTICLES}${CAPITALISED}){0,5}`;
const NOT_A_NAME =
  "(?:a|an|the|it|is|of|to|in|as|if|not|this|that|your|my|see|same|new|await|first|last|value|data|self)\\b";
const LOWER_CASED = `(?!${NOT_A_NAME})\\p{Ll}[\\p{Ll}'’+-]{0,30}`;
/** What follows a word of code: a member, a call, an index, or more of an identifier. */
const NOT_CODE = "(?![\\p{L}\\d_([<]|\\.\\p{L})";
const WORDS_LEAD = new RegExp(
  `^(?:${FULL}(?:, ${FULL}$| ${LOWER_CASED}$)?${NOT_CODE}|${LOWER_CASED}(?: ${LOWER_CASED}){0,2}(?=$|[,.!](?: |$)| and | [(#]))`,
  "u",
);

export const NAME: Shape = { fits: isWords, lead: WORDS_LEAD };

/** With nicknames in quotes, the marks that airlines and HL7 put between a name's parts, and a profile's emoji. */
const NAME_CHARACTERS =
  /^['’]?\p{L}[\p{L}\p{M}\p{Extended_Pictographic}'’"“”.,()+/^・· \t-]{0,100}(?: \d[a-z]{2})?$/u;
const REPOSITORY = /^(?=.*\p{Ll})\S*\/(?:\S*$| )| \/ /u;

/** For a field that may as well name a thing. */
export const PERSON_LIKE: Shape = {
  fits: (value) =>
    NAME_CHARACTERS.test(value) &&
    !REPOSITORY.test(value) &&
    isWords(value) &&
    !ORGANISATION.test(value) &&
    !FILE_OR_CLASS.test(value),
  lead: WORDS_LEAD,
};

const WHOLE_NAME = new RegExp(`^(?=\\S+ )(?!(?:Hi|Hello|Hey|Good|Dear|Thanks?|Yes|No|My|The) )${FULL}$`, "u");

/** For a field that often holds an id or a handle, such as `customer`, and a label that may start a chat's line. */
export const FULL_NAME: Shape = {
  fits: (value) => WHOLE_NAME.test(value) && PERSON_LIKE.fits(value),
  lead: /^[^,(<]*[^,(< ]/,
};

const MONTH = "\\p{L}{3,12}\\.?";
const WEEKDAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? ";
const DATE_LEAD = new RegExp(
  `^(?:${WEEKDAY})?(?:${[
    // As Python and the shells of databases print one.
    "(?:datetime\\.)?(?:date|datetime|Timestamp|ISODate)\\(['\"]?\\d{4}[\\d, :.TZ+-]{4,40}(?:['\"]?\\))?",
    "\\d{1,4}(?: ?[./-] ?| )\\d{1,2}(?: ?[./-] ?| )\\d{1,4}(?:T[\\d:.+-]{5,18}Z?)?",
    "\\d{2,4} ?[年년] ?\\d{1,2} ?[月월](?: ?\\d{1,2} ?[日일])?",
    `\\d{1,2}(?:st|nd|rd|th|er|\\.)?[ /-]?(?:of |de )?${MONTH}(?:[ ,/-]{0,2}(?:de )?\\d{2,4})?`,
    `${MONTH}[ -]\\d{1,2}(?:st|nd|rd|th)?(?:[ ,-]{1,2}\\d{2,4})?`,
    `${MONTH} \\d{4}`,
    "\\d{1,4}[./-]\\d{1,4}",
    "\\d{4,13}",
  ].join("|")})(?!\\d)`,
  "u",
);
/** A year, a date without separators, or a time since 1970. Other numbers are weights and rates. */
const DATE_NUMBER = /^(?:(?:18|19|20)\d\d(?:\.0)?|\d{5,8}|-?\d{9,13})$/;

export const BIRTH_DATE: Shape = {
  fits: (value) =>
    /^-?\d+(?:\.\d+)?$/.test(value)
      ? DATE_NUMBER.test(value)
      : value.length <= 64 &&
        /\d/.test(value) &&
        ![TEMPLATE, MESSAGE, DATA_TYPE].some((each) => each.test(value)),
  lead: DATE_LEAD,
};

export const DATE_PART: Shape = {
  fits: (value) => /^\d{1,4}$/.test(value) || (/^\p{L}{3,12}$/u.test(value) && !STAND_IN.test(value)),
  lead: /^(?:\d{1,4}|\p{Lu}\p{Ll}{2,11})\b/u,
};

const ABBREVIATION = "\\b(?:\\p{L}{1,2}|Ave|Apt|Ste|Blvd|Avda|Bldg)|[Ss]tr";
const CLAUSE_END = ` (?:and|but|so|which|please|thanks|I|i|my) |(?<!${ABBREVIATION})\\. \\p{Lu}\\p{Ll}|\\. ?$`;
const STREET_START = "[\\p{Lu}\\p{Lo}\\d#]|[\\p{L} ]{1,40} \\d{1,5}\\p{L}?(?:[,.]|$| \\d)";
const STREET_LEAD = new RegExp(
  `^(?=${STREET_START})(?:(?!${CLAUSE_END})[\\p{L}\\p{M}\\d #°º,.'’/+-]){0,160}(?<=[\\p{L}\\p{M}\\d])${NOT_CODE}`,
  "u",
);
const MACHINE = /:\/\/|@|\b0x|\d\.\d+\.\d|\w:\w|^[/\\]|_/;

export const STREET: Shape = {
  fits: (value) => (isWords(value) || /^\d[\d /-]*$/.test(value)) && !/^(?:\w+:\/\/|0x)\S+$/.test(value),
  lead: STREET_LEAD,
};

/** A town or a line of an address, where a number would be a count or a line of a file. */
export const TOWN: Shape = { fits: isWords, lead: STREET_LEAD };

/** For an `address` that is known to be a person's. It may still be their mailbox or their wallet. */
export const POSTAL_LIKE: Shape = {
  fits: (value) => isWords(value) && /[ ,\p{Lo}]|^\p{Lu}\p{Ll}+$/u.test(value) && !MACHINE.test(value),
  lead: STREET_LEAD,
};

/** For an `address` of which nothing is known: words with a house number or a postcode. */
export const NUMBERED_STREET: Shape = {
  fits: (value) =>
    POSTAL_LIKE.fits(value) && /\b\d{1,6}[A-Za-z]?\b|\b\d[A-Z]{2}$/.test(value) && /\p{L}{3}/u.test(value),
  lead: STREET_LEAD,
};

const CODE_LEAD =
  /^(?:[A-Za-z]{1,4}[ -])?[A-Za-z]{0,8}\d[A-Za-z\d]{0,24}(?:[ ./+-](?:[A-Za-z]{0,4}\d[A-Za-z\d]{0,16}|(?!I\b)[A-Z]{1,3}\b)){0,8}(?![\w(])/;
/** A date, a version or an amount, as in `{ "passport": "0.7.0" }`. */
const OTHER_NUMBER = /^(?:\d{4}-\d\d-\d\d(?:T.*)?|\d{1,2}\.\d{1,2}\.\d{1,2}(?:-.*)?|\d+\.\d?[1-9]\d*)$/;

const code = (fewestDigits: number, longest: number): Shape => ({
  fits: (value) =>
    value.length <= longest &&
    /^[\p{L}\d#][\p{L}\d .,:/*+()-]*$/u.test(value) &&
    value.replace(/\D/g, "").length >= fewestDigits &&
    !OTHER_NUMBER.test(value) &&
    !MESSAGE.test(value),
  lead: CODE_LEAD,
});

export const ID = code(3, 40);
export const BANK_NUMBER = code(5, 44);
export const POSTCODE: Shape = {
  fits: (value) =>
    /^(?=.*\d)(?=.{3})〒?[A-Za-z\d]{1,9}(?:[ -]{1,2}[A-Za-z\d]{1,6}){0,2}(?:\.0)?$/.test(value),
  lead: /^(?:[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z][A-Za-z\d]|\d{4} ?[A-Z]{2}|[A-Z]\d\d ?[A-Z\d]{4}|(?:[A-Z]{1,2}-)?\d{2,6}(?:[ -]\d{2,4})?)\b/,
};
export const SECURITY_CODE: Shape = { fits: (value) => /^\d{2,4}$/.test(value), lead: /^\d{3,4}\b/ };
export const ANYTHING: Shape = { fits: () => true, lead: /^.*\S/ };
