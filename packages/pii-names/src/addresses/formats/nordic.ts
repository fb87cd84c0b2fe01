import type { StreetFormat } from "../format.js";

export const nordic: StreetFormat = {
  middle: "gata gade vej vei väg allé",
  endings:
    "gatan vägen gränd torget gade vej stræde veien vegen vei gata katu tie kuja polku braut vegur stræti",
};
