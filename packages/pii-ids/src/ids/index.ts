import { americas } from "./americas.js";
import { asia } from "./asia.js";
import { banking } from "./banking.js";
import { documents } from "./documents.js";
import { easternEurope } from "./eastern-europe.js";
import type { Id } from "./id.js";
import { northernEurope } from "./northern-europe.js";
import { otherRegions } from "./other-regions.js";
import { southernEurope } from "./southern-europe.js";
import { westernEurope } from "./western-europe.js";

/** Where two rows fit a value equally well, the earlier one gives its type. */
export const IDS: readonly Id[] = [
  ...westernEurope,
  ...southernEurope,
  ...northernEurope,
  ...easternEurope,
  ...americas,
  ...asia,
  ...otherRegions,
  // Add an id above this line.
  ...banking,
  ...documents,
];
