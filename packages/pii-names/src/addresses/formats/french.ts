import type { StreetFormat } from "../format.js";

export const french: StreetFormat = {
  first: "rue avenue av boulevard bd chemin allée impasse quai cours faubourg",
};
