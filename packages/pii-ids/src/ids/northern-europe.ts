import { validate as dkCpr } from "stdnum/lib/cjs/dk/cpr.js";
import { validate as eeIk } from "stdnum/lib/cjs/ee/ik.js";
import { validate as fiHetu } from "stdnum/lib/cjs/fi/hetu.js";
import { validate as isKennitala } from "stdnum/lib/cjs/is/kennitala.js";
import { validate as ltAsmens } from "stdnum/lib/cjs/lt/asmens.js";
import { validate as lvPvn } from "stdnum/lib/cjs/lv/pvn.js";
import { validate as noFodselsnummer } from "stdnum/lib/cjs/no/fodselsnummer.js";
import { validate as sePersonnummer } from "stdnum/lib/cjs/se/personnummer.js";
import type { Id } from "./id.js";

/** The Nordic and Baltic countries. */
export const northernEurope: readonly Id[] = [
  {
    type: "SE_PERSONNUMMER",
    country: "SE",
    cues: "personnummer*, person nr, pers nr, samordningsnummer",
    hints: "personal number, personal identity number",
    shape: /^(?:19|20)?\d{10}$/,
    check: (value) => sePersonnummer(`${value.slice(0, -4)}-${value.slice(-4)}`),
    example: "880320-0016",
  },
  {
    type: "NO_FODSELSNUMMER",
    country: "NO",
    cues: "fødselsnummer*, fodselsnummer, fødsels nr, personnummer*",
    hints: "fnr, d nummer",
    shape: /^\d{11}$/,
    check: noFodselsnummer,
    example: "151086 95088",
  },
  {
    type: "DK_CPR",
    country: "DK",
    cues: "cpr nummer*, cpr nr, cpr number, cpr no",
    hints: "cpr",
    shape: /^\d{10}$/,
    check: dkCpr,
    example: "211062-5629",
  },
  {
    type: "FI_PERSONAL_IDENTITY_CODE",
    country: "FI",
    cues: "henkilötunnu*, hetu, sotu, sosiaaliturvatunnu*, personbeteckning",
    hints: "personal identity code",
    shape: /^\d{6}[A-FU-Y]?\d{3}[\dA-Y]$/,
    check: (value) => fiHetu(value.length === 10 ? `${value.slice(0, 6)}-${value.slice(6)}` : value),
    unmistakable: /[0-3]\d[01]\d{3}[-+A]\d{3}[A-Y]/,
    example: "131052-308T",
  },
  {
    type: "IS_KENNITALA",
    country: "IS",
    cues: "kennitala*, kennitölu",
    hints: "kt",
    shape: /^\d{10}$/,
    check: isKennitala,
    example: "120174-3399",
  },
  {
    type: "EE_ISIKUKOOD",
    country: "EE",
    cues: "isikukood*",
    shape: /^[1-8]\d{10}$/,
    check: eeIk,
    example: "36805280109",
  },
  {
    type: "LT_ASMENS_KODAS",
    country: "LT",
    cues: "asmens kod*",
    shape: /^[1-9]\d{10}$/,
    check: ltAsmens,
    example: "33309240064",
  },
  {
    // Codes issued since 2017 start with 32 and hold no date.
    type: "LV_PERSONAS_KODS",
    country: "LV",
    cues: "personas kod*",
    shape: /^[0-3]\d{10}$/,
    check: (value) => value.startsWith("32") || lvPvn(value),
    example: "161175-19997",
  },
];
