import { countMatches, type Unit } from "./unit.js";

/** The first character of each line. Put the start of your own unit here. */
const START = /(?<![^\n])./gsu;

export const __camel__Unit: Unit = {
  label: "__kebab__",
  count: (text, before) => countMatches(START, text, before),
};
