import type { StreetFormat } from "../format.js";
import { baltic } from "./baltic.js";
import { dutch } from "./dutch.js";
import { english } from "./english.js";
import { french } from "./french.js";
import { german } from "./german.js";
import { hungarian } from "./hungarian.js";
import { italian } from "./italian.js";
import { malay } from "./malay.js";
import { nordic } from "./nordic.js";
import { portuguese } from "./portuguese.js";
import { romanian } from "./romanian.js";
import { slavic } from "./slavic.js";
import { spanish } from "./spanish.js";
import { turkish } from "./turkish.js";

export const FORMATS: readonly StreetFormat[] = [
  baltic,
  dutch,
  english,
  french,
  german,
  hungarian,
  italian,
  malay,
  nordic,
  portuguese,
  romanian,
  slavic,
  spanish,
  turkish,
];
