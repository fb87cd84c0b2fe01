import { validate as czRc } from "stdnum/lib/cjs/cz/rc.js";
import { validate as plNip } from "stdnum/lib/cjs/pl/nip.js";
import { validate as plPesel } from "stdnum/lib/cjs/pl/pesel.js";
import { validate as ruInn } from "stdnum/lib/cjs/ru/inn.js";
import { validate as uaRntrc } from "stdnum/lib/cjs/ua/rntrc.js";
import { isSnils } from "./checks.js";
import type { Id } from "./id.js";

/** Central and eastern Europe. */
export const easternEurope: readonly Id[] = [
  {
    type: "PL_PESEL",
    country: "PL",
    cues: "pesel*",
    shape: /^\d{11}$/,
    check: plPesel,
    example: "44051401359",
  },
  {
    type: "PL_NIP",
    country: "PL",
    cues: "numer identyfikacji podatkowej, numer nip, nr nip",
    hints: "nip",
    shape: /^(?:PL)?\d{10}$/,
    check: plNip,
    example: "856-734-62-15",
  },
  {
    type: "CZ_RODNE_CISLO",
    country: "CZ",
    cues: "rodné číslo, rodného čísla, birth number",
    hints: "RČ, r č.",
    shape: /^\d{9,10}$/,
    check: czRc,
    example: "710319/2745",
  },
  {
    type: "SK_RODNE_CISLO",
    country: "SK",
    cues: "rodné číslo, rodného čísla, birth number",
    hints: "RČ, r č.",
    shape: /^\d{9,10}$/,
    check: czRc,
    example: "710319/2745",
  },
  {
    type: "HU_TAJ",
    country: "HU",
    cues: "taj szám*, társadalombiztosítási azonosító",
    hints: "TAJ",
    shape: /^\d{9}$/,
    example: "123 456 788",
  },
  {
    type: "RU_INN",
    country: "RU",
    cues: "инн, inn number",
    hints: "INN",
    shape: /^\d{10}(?:\d\d)?$/,
    check: ruInn,
    example: "123456789047",
  },
  {
    type: "RU_SNILS",
    country: "RU",
    cues: "снилс, snils",
    shape: /^\d{11}$/,
    check: isSnils,
    example: "112-233-445 95",
  },
  {
    type: "UA_RNOKPP",
    country: "UA",
    cues: "рнокпп, іпн, ідентифікаційний код, ідентифікаційний номер, rnokpp",
    shape: /^\d{10}$/,
    check: uaRntrc,
    example: "1759013776",
  },
];
