import type { StreetFormat } from "../format.js";

export const english: StreetFormat = {
  last:
    "street st road rd avenue ave lane ln boulevard blvd crescent cres terrace parkway pkwy highway hwy mews " +
    "turnpike expressway freeway broadway gardens plaza quay wharf esplanade causeway marg nagar",
  doubtfulLast:
    "drive dr way court ct place pl close square sq circle cir trail trl grove park row walk hill parade pike " +
    "loop rise view green alley ter path pass run point ridge heights crossing cove landing center centre mall " +
    "circuit bridge gate yard vale croft meadow commons",
};
