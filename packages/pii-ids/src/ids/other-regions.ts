import { validate as auTfn } from "stdnum/lib/cjs/au/tfn.js";
import { validate as ilIdnr } from "stdnum/lib/cjs/il/idnr.js";
import { validate as nzIrd } from "stdnum/lib/cjs/nz/ird.js";
import { validate as zaIdnr } from "stdnum/lib/cjs/za/idnr.js";
import { isMedicare } from "./checks.js";
import type { Id } from "./id.js";

/** Oceania, Africa and the Middle East. */
export const otherRegions: readonly Id[] = [
  {
    type: "AU_TFN",
    country: "AU",
    cues: "tfn, tax file number, tax file no",
    shape: /^\d{8,9}$/,
    check: auTfn,
    example: "123 456 782",
  },
  {
    type: "AU_MEDICARE",
    country: "AU",
    cues: "medicare number, medicare card, medicare no",
    hints: "medicare",
    shape: /^[2-6]\d{9,10}$/,
    check: isMedicare,
    example: "2123 45670 1",
  },
  {
    type: "NZ_IRD",
    country: "NZ",
    cues: "ird number, ird no, inland revenue number",
    hints: "ird",
    shape: /^\d{8,9}$/,
    check: nzIrd,
    example: "49-091-850",
  },
  {
    type: "NZ_NHI",
    country: "NZ",
    cues: "nhi number, national health index",
    hints: "nhi",
    shape: /^[A-Z]{3}\d\d(?:\d\d|[A-Z]{2})$/,
    example: "ZZZ0016",
  },
  {
    type: "ZA_ID_NUMBER",
    country: "ZA",
    cues: "south african id, sa id number, rsa id number, identiteitsnommer, id nommer",
    hints: "id number, id no, sa id, rsa id",
    shape: /^\d{13}$/,
    check: zaIdnr,
    example: "750330 5044 08 9",
  },
  {
    type: "NG_NIN",
    country: "NG",
    cues: "nimc, nin number, bvn, bank verification number",
    hints: "nin",
    shape: /^\d{11}$/,
    example: "12345678901",
  },
  {
    type: "IL_ID_NUMBER",
    country: "IL",
    cues: "תעודת זהות, מספר זהות, ת ז, teudat zehut, israeli id",
    shape: /^\d{8,9}$/,
    check: ilIdnr,
    example: "03933742-3",
  },
  {
    type: "AE_EMIRATES_ID",
    country: "AE",
    cues: "emirates id, الهوية الإماراتية",
    hints: "eid",
    shape: /^784\d{12}$/,
    unmistakable: /784-(?:19|20)\d\d-\d{7}-\d/,
    example: "784-1980-1234567-8",
  },
];
