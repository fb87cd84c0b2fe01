import { validate as atVnr } from "stdnum/lib/cjs/at/vnr.js";
import { validate as beInsz } from "stdnum/lib/cjs/be/insz.js";
import { validate as chSsn } from "stdnum/lib/cjs/ch/ssn.js";
import { validate as deIdnr } from "stdnum/lib/cjs/de/idnr.js";
import { validate as deSvnr } from "stdnum/lib/cjs/de/svnr.js";
import { validate as frNif } from "stdnum/lib/cjs/fr/nif.js";
import { validate as frNir } from "stdnum/lib/cjs/fr/nir.js";
import { validate as gbNino } from "stdnum/lib/cjs/gb/nino.js";
import { validate as gbUtr } from "stdnum/lib/cjs/gb/utr.js";
import { validate as iePps } from "stdnum/lib/cjs/ie/pps.js";
import { validate as nlBsn } from "stdnum/lib/cjs/nl/bsn.js";
import { isNhs } from "./checks.js";
import type { Id } from "./id.js";

/** Britain, Ireland, France, the Low Countries and the German-speaking countries. */
export const westernEurope: readonly Id[] = [
  {
    type: "UK_NINO",
    country: "GB",
    cues: "national insurance, ni number, ni no, nino",
    hints: "ni, nin",
    shape: /^[A-Z]{2}\d{6}[A-D]?$/,
    check: gbNino,
    unmistakable: /[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]/,
    example: "AB 12 34 56 C",
  },
  {
    type: "UK_NHS",
    country: "GB",
    cues: "nhs number, nhs no, nhs num, nhs id, national health service number, chi number",
    hints: "nhs",
    shape: /^\d{10}$/,
    check: isNhs,
    example: "943 476 5919",
  },
  {
    // In India, a UTR is the reference of a payment.
    type: "UK_UTR",
    country: "GB",
    cues: "unique taxpayer reference, self assessment utr",
    hints: "utr",
    shape: /^\d{10}K?$/,
    check: (value) => gbUtr(value.slice(0, 10)),
    example: "19558 39661",
  },
  {
    type: "DRIVER_LICENSE",
    country: "GB",
    cues: "dvla number, driver number",
    shape: /^[A-Z][A-Z9]{4}\d{6}[A-Z][A-Z9]\d[A-Z]{2}(?:\d\d)?$/,
    unmistakable: /[A-Z][A-Z9]{4} ?\d[0156]\d[0-3]\d\d ?[A-Z][A-Z9]\d[A-Z]{2}/,
    example: "MORGA657054SM9IJ",
  },
  {
    type: "IE_PPS",
    country: "IE",
    cues: "ppsn, pps number, pps no, personal public service, uimhir psp",
    hints: "pps",
    shape: /^\d{7}[A-W][A-Z]?$/,
    check: iePps,
    example: "6433435F",
  },
  {
    type: "FR_NIR",
    country: "FR",
    cues: "sécurité sociale, numéro de sécu, n de sécu, numéro insee, carte vitale",
    hints: "nir, insee, sécu, nss, social security, ssn",
    shape: /^[1-478]\d{5}[\dAB]\d{8}$/,
    check: frNir,
    unmistakable: /[12] \d\d [01]\d \d[\dAB] \d{3} \d{3} \d\d/,
    example: "2 95 10 99 126 111 93",
  },
  {
    type: "FR_NIF",
    country: "FR",
    cues: "numéro fiscal, numéro spi",
    hints: "spi, nif",
    shape: /^[0-3]\d{12}$/,
    check: frNif,
    example: "30 23 217 600 053",
  },
  {
    type: "NL_BSN",
    country: "NL",
    cues: "bsn, burgerservicenummer, sofi nummer, citizen service number",
    shape: /^\d{8,9}$/,
    check: nlBsn,
    example: "1112.22.333",
  },
  {
    type: "BE_NATIONAL_NUMBER",
    country: "BE",
    cues: "rijksregister*, registre national, numéro national, insz, niss",
    hints: "national number, rrn",
    shape: /^\d{11}$/,
    check: beInsz,
    unmistakable: /\d\d\.\d\d\.\d\d-\d{3}\.\d\d/,
    example: "85.07.30-033.28",
  },
  {
    type: "DE_TAX_ID",
    country: "DE",
    cues: `steuer id, steuer id nr, steueridentifikationsnummer, steuerliche identifikationsnummer,
      steuer identnummer`,
    hints: "id nr, identifikationsnummer, steuernummer",
    shape: /^[1-9]\d{10}$/,
    check: deIdnr,
    example: "36 574 261 809",
  },
  {
    type: "DE_SOCIAL_SECURITY",
    country: "DE",
    cues: "sozialversicherungsnummer, rentenversicherungsnummer, sv nummer, sv nr, rv nr",
    hints: "versicherungsnummer, social security",
    shape: /^\d{8}[A-Z]\d{3}$/,
    check: deSvnr,
    unmistakable: /\d\d [0-3]\d[01]\d{3} [A-Z] \d{3}/,
    example: "15 070649 C 103",
  },
  {
    type: "AT_SOCIAL_SECURITY",
    country: "AT",
    cues: "sozialversicherungsnummer, sv nummer, sv nr",
    hints: "versicherungsnummer, vsnr, social security",
    shape: /^\d{10}$/,
    check: atVnr,
    example: "1237 010180",
  },
  {
    type: "CH_AHV",
    country: "CH",
    cues: "ahv nummer, ahv nr, ahv number, numéro avs, numero avs",
    hints: "ahv, avs, sozialversicherungsnummer, social security",
    shape: /^756\d{10}$/,
    check: chSsn,
    unmistakable: /756\.\d{4}\.\d{4}\.\d\d/,
    example: "756.9217.0769.85",
  },
];
