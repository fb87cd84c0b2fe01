import { type Evidence, FIT, type Kind, matchAt, type Reading } from "../read/kind.js";
import { isMonth } from "./months.js";

const UNITS = "one|two|three|four|five|six|seven|eight|nine";
const TEENS = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen";
const TENS = `(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[ -](?:${UNITS}))?`;
const SPELLED_DAY = `(?:(?:twenty|thirty)[ -]?)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)|(?:ten|eleven|twelf|twentie|thirtie|(?:thir|four|fif|six|seven|eigh|nine)teen)th|premier|primero`;
const SPELLED_YEAR = `(?:nineteen|twenty|two thousand(?: and)?)[ -](?:${TENS}|${TEENS}|(?:oh )?(?:${UNITS}))|two thousand`;

const DAY = `(?:[0-3]?\\d(?!\\d)(?: ?(?:st|nd|rd|th)|er|ste|de|[eoº°]|:[ae]|-?го)?|${SPELLED_DAY})`;
const FULL_YEAR = "(?:1[5-9]|20)\\d\\d";
const YEAR = `(?:${FULL_YEAR}|['’]?\\d\\d(?! ?(?:years?|yrs?|[ap]m)\\b)|${SPELLED_YEAR})`;
const MONTH = "(?<month>\\p{L}{3,12})(?!\\p{L})";
const GAP = "(?:[.,]? {1,2}(?:(?:day of|of|de|del|di|the|in) )?| ?[./-] ?|)";
const MARK = "(?: ?[./\\\\_-] ?| |, )";
const HAN = "[\\d〇零一二三四五六七八九十元]";
/** A time may follow, but no more of a number or a word. */
const END = "(?=T\\d\\d|(?![\\dA-Za-z%]|[:./]\\d|-\\d{1,3}(?![\\d./-])))";

const form = (source: string): RegExp => new RegExp(`(?:${source})${END}`, "iuy");

/** Dates that are dates whatever stands before them, longest first. */
const FULL_FORMS = [
  form(`${FULL_YEAR}${MARK}[0-3]?\\d${MARK}[0-3]?\\d`),
  form(`[0-3]?\\d${MARK}(?:[0-3]?\\d|[IVX]{1,4})${MARK}${FULL_YEAR}`),
  form(`${FULL_YEAR}${GAP}${MONTH}${GAP}${DAY}`),
  form(`${DAY}${GAP}${MONTH}${GAP}${YEAR}`),
  form(`${MONTH}${GAP}${DAY}(?:,|${GAP})${YEAR}`),
  form(`${DAY} of (?:the )?[01]?\\d(?:st|nd|rd|th)?${GAP}${YEAR}`),
  form(`\\d\\d?/\\d\\d?/['’]?\\d\\d|\\d\\d([.-])\\d\\d\\1\\d\\d`),
  form(`${DAY}${GAP}${MONTH}`),
  form(`${MONTH}${GAP}(?:${FULL_YEAR}|${DAY})`),
  new RegExp(
    `(?:(?:明治|大正|昭和|平成|令和|民[國国])? ?${HAN}{1,4} ?[年년] ?)${HAN}{1,2} ?[月월](?: ?${HAN}{1,3} ?[日일号號]|\\d\\d?)?|${HAN}{1,2} ?[月월] ?${HAN}{1,3} ?[日일号號]|[SH]\\d\\d?[./]\\d\\d?[./]\\d\\d?`,
    "y",
  ),
  form(`\\d\\d? tháng \\d\\d? năm ${FULL_YEAR}`),
];

/** Dates that could be other numbers, unless a cue or a hint stands right beside them. */
const SHORT_FORMS = [
  form(`\\d\\d?${MARK}\\d\\d?${MARK}\\d\\d`),
  form(`${FULL_YEAR}[01]\\d[0-3]\\d|[0-3]\\d[0-3]\\d${FULL_YEAR}`),
  form(`[01]?\\d[./-]${FULL_YEAR}|${FULL_YEAR}[/-][01]\\d|[0-3]?\\d/[0-3]?\\d|[0-3]\\d[.-][0-3]\\d`),
];

/** Right after "date of birth": a mistyped date, six digits, a year, or a Unix time. */
const NAMED_FORMS = [
  form(`\\d{1,4}([./-])\\d{1,4}(?:\\1\\d{1,5}|(?<=\\d{4}))`),
  form(`\\d{6,13}|${FULL_YEAR}`),
];

/** A bare year after "born" may be an idea's or a company's. */
const BORN_IN_GENERAL =
  /(?<=(?<!\b(?:i|he|she) was |\bi(?:['’]?| a)m )\bborn (?:in |on |of |from |to )?)\d+(?![./-]?\d)/iy;

const FORMS: Record<Evidence, readonly RegExp[]> = {
  named: [...FULL_FORMS, ...SHORT_FORMS, ...NAMED_FORMS],
  abbreviated: [...FULL_FORMS, ...SHORT_FORMS],
  hinted: [...FULL_FORMS, ...SHORT_FORMS],
  introduced: FULL_FORMS,
  near: [],
};

const MAY_START = new RegExp(`${HAN}|[明大昭平令民]|[SH]\\d|${SPELLED_DAY}`, "iy");
const WORD = /\p{L}{3,12}/uy;

function read(text: string, start: number, evidence: Evidence): Reading | undefined {
  if (!matchAt(MAY_START, text, start) && !isMonth(matchAt(WORD, text, start)?.[0] ?? "")) return undefined;
  for (const pattern of FORMS[evidence]) {
    const match = matchAt(pattern, text, start);
    const month = match?.groups?.month;
    if (!match || (month && !isMonth(month))) continue;
    if (NAMED_FORMS.includes(pattern) && matchAt(BORN_IN_GENERAL, text, start)) continue;
    return { end: start + match[0].length, fit: NAMED_FORMS.includes(pattern) ? FIT.mistyped : FIT.checked };
  }
  return undefined;
}

/** The length of the year, month or day that is all of a value, or 0. */
export function readDatePart(value: string): number {
  const part = value.trimEnd();
  return /^\d{1,4}$/.test(part) || isMonth(part) ? part.length : 0;
}

/** A text without digits can hold a birth date only if this is true of it, or of its field's name. */
export const mayBeSpelled = (text: string): boolean => /b(?:irth|orn|day)|dob|生/i.test(text);

export const BIRTH_DATE: Kind = {
  type: "DATE_OF_BIRTH",
  cues: `date of birth, dates of birth, birth date, birth dates, birth dt, dob, dobs, d o b, date birth, born,
    year of birth, birth year, month of birth, birth month, day of birth, my birthday, his birthday, her birthday,
    s birthday, your birthday, my bday, geburtsdatum, geburtsjahr, geb datum, geb dat, geboren, mein geburtstag,
    date de naissance, date naissance, année de naissance, né le, née le, né e le, suis né, suis née, né à, née à,
    fecha de nacimiento, fecha nacimiento, fecha de nac, fecha nac, f nac, nacido, nacida, nací, nació,
    data di nascita, data nascita, nato il, nata il, nato a, nata a, data de nascimento, data nascimento,
    data nasc, dt nasc, nascido, nascida, nasci, nasceu, geboortedatum, data urodzenia, urodzon*, urodziłem,
    urodziłam, födelsedatum, född, fødselsdato, født, syntymäaika, syntynyt, datum narození, dátum narodenia,
    narozen*, születési dátum, születési idő, született, data nașterii, născut*, datum rođenja, doğum tarih*,
    doğumlu*, ημερομηνία γέννησης, дата рождения, родился, родилась, года рождения, дата народження,
    出生, 生日, 生年月日, 誕生日, 生まれ, 生于, 生於, 생년월일, 생일, 출생, जन्म तिथि, जन्मतिथि, تاريخ الميلاد,
    תאריך לידה, tanggal lahir, tgl lahir, tarikh lahir, ngày sinh, วันเกิด`,
  hints: `birth, birthday, birthdays, b day, b., yob, geb, geburtstag, naissance, né, née, ddn, mon anniversaire,
    nacimiento, cumpleaños, nascita, compleanno, nascimento, nasc, aniversário, verjaardag, jarig, ur., urodziny,
    nar., födelsedag, fødselsdag, syntymäpäivä, день рождения, д р, г р, род., 生, 생`,
  read,
};
