import { validate as baJmbg } from "stdnum/lib/cjs/ba/jmbg.js";
import { validate as bgEgn } from "stdnum/lib/cjs/bg/egn.js";
import { validate as esDni } from "stdnum/lib/cjs/es/dni.js";
import { validate as esNie } from "stdnum/lib/cjs/es/nie.js";
import { validate as esNss } from "stdnum/lib/cjs/es/nss.js";
import { validate as grAmka } from "stdnum/lib/cjs/gr/amka.js";
import { validate as grVat } from "stdnum/lib/cjs/gr/vat.js";
import { validate as hrOib } from "stdnum/lib/cjs/hr/oib.js";
import { validate as itCodicefiscale } from "stdnum/lib/cjs/it/codicefiscale.js";
import { validate as ptCc } from "stdnum/lib/cjs/pt/cc.js";
import { validate as ptNif } from "stdnum/lib/cjs/pt/nif.js";
import { validate as roCnp } from "stdnum/lib/cjs/ro/cnp.js";
import { validate as trTckimlik } from "stdnum/lib/cjs/tr/tckimlik.js";
import type { Id } from "./id.js";

/** Iberia, Italy, the Balkans and Turkey. */
export const southernEurope: readonly Id[] = [
  {
    // 20260311T is more likely a date.
    type: "ES_NIF",
    country: "ES",
    cues: "dni, nif, documento nacional de identidad, número de identificación fiscal",
    shape: /^\d{7,8}[A-Z]$/,
    check: (value) => esDni(value.padStart(9, "0")),
    unmistakable: /(?!(?:19|20)\d\d[01]\d[0-3])\d\d\.?\d{3}\.?\d{3}-?[A-Z]/,
    example: "54362315-K",
  },
  {
    type: "ES_NIE",
    country: "ES",
    cues: "número de identidad de extranjero, nie number, número de nie",
    hints: "nie, nif, dni",
    shape: /^[XYZ]\d{7}[A-Z]$/,
    check: esNie,
    unmistakable: /[XYZ]-?\d{7}-?[A-Z]/,
    example: "X-2482300-W",
  },
  {
    type: "ES_NSS",
    country: "ES",
    cues: "seguridad social, número de afiliación, nuss",
    hints: "nss, naf",
    shape: /^\d{12}$/,
    check: esNss,
    example: "28 12345678 40",
  },
  {
    type: "PT_NIF",
    country: "PT",
    cues: "nif, contribuinte, número de identificação fiscal",
    shape: /^\d{9}$/,
    check: ptNif,
    example: "123 456 789",
  },
  {
    type: "PT_CITIZEN_CARD",
    country: "PT",
    cues: "cartão de cidadão, cartão do cidadão, citizen card",
    shape: /^\d{8}(?:\d[A-Z]{2}\d)?$/,
    check: ptCc,
    unmistakable: /\d{8} \d Z[A-Z]\d/,
    example: "10000000 0 ZZ2",
  },
  {
    type: "IT_FISCAL_CODE",
    country: "IT",
    cues: "codice fiscale, cod fisc*, fiscal code, tessera sanitaria",
    hints: "cf, tax code",
    shape: /^[A-Z]{6}[\dL-V]{2}[A-Z][\dL-V]{2}[A-Z][\dL-V]{3}[A-Z]$/,
    check: itCodicefiscale,
    unmistakable: /[A-Za-z]{3} ?[A-Za-z]{3} ?\d\d[A-Ta-t]\d\d ?[A-Za-z][\dL-V]{3} ?[A-Za-z]/,
    example: "RCCMNL83S18D969H",
  },
  {
    type: "GR_AMKA",
    country: "GR",
    cues: "amka, αμκα",
    shape: /^\d{11}$/,
    check: grAmka,
    example: "01013099997",
  },
  {
    type: "GR_AFM",
    country: "GR",
    cues: "αφμ, afm number",
    hints: "afm",
    shape: /^\d{9}$/,
    check: grVat,
    example: "094259216",
  },
  {
    type: "HR_OIB",
    country: "HR",
    cues: "oib, osobni identifikacijski broj",
    shape: /^\d{11}$/,
    check: hrOib,
    example: "33392005961",
  },
  {
    type: "RS_JMBG",
    country: "RS",
    cues: "jmbg, јмбг, matični broj, матични број",
    shape: /^\d{13}$/,
    check: baJmbg,
    example: "0101006500006",
  },
  {
    type: "SI_EMSO",
    country: "SI",
    cues: "emšo, enotna matična številka",
    shape: /^\d{13}$/,
    check: baJmbg,
    example: "0101006500006",
  },
  {
    type: "BG_EGN",
    country: "BG",
    cues: "егн, egn, единен граждански номер",
    shape: /^\d{10}$/,
    check: bgEgn,
    example: "8032056031",
  },
  {
    type: "RO_CNP",
    country: "RO",
    cues: "cod numeric personal, codul numeric personal, cnp",
    shape: /^[1-9]\d{12}$/,
    check: roCnp,
    example: "1630615123457",
  },
  {
    type: "TR_NATIONAL_ID",
    country: "TR",
    cues: "tc kimlik, kimlik no, kimlik numara*, tckn, tc no",
    hints: "tc",
    shape: /^[1-9]\d{10}$/,
    check: trTckimlik,
    example: "17291716060",
  },
];
