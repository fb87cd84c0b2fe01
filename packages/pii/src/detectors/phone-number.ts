import { endings, startOf } from "../phone/candidate.js";
import { internationalEnd } from "../phone/international.js";
import { nationalEnd } from "../phone/national.js";
import { northAmericanEnd } from "../phone/north-american.js";
import type { BuiltInDetector } from "../scan/detector.js";
import { isInDrawing } from "../scan/drawings.js";
import { continuesNumber, NUMBER } from "../scan/numbers.js";

export const phoneNumber: BuiltInDetector<"PHONE_NUMBER"> = {
  type: "PHONE_NUMBER",
  anchor: NUMBER,
  leastDigits: 6,
  read(site) {
    if (continuesNumber(site, site.at)) return undefined;
    const ends = endings(site);
    if (ends.length === 0) return undefined;
    const start = startOf(site);
    const signed = start < site.at && site.text.slice(start, site.at).includes("+");
    const end = signed
      ? (internationalEnd(site, start, ends) ?? northAmericanEnd(site, start, ends))
      : (northAmericanEnd(site, start, ends) ?? nationalEnd(site, start, ends));
    if (!end) return undefined;
    return site.text.slice(start, end).includes(".") && isInDrawing(site, start, end)
      ? undefined
      : [start, end];
  },
};
