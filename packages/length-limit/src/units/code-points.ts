import { countMatches, type Unit } from "./unit.js";

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

export const codePoints: Unit = {
  label: "code points",
  count: (text) => text.length - countMatches(SURROGATE_PAIR, text),
};
