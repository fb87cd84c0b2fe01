import type { Example } from "@baluster/testkit";

/** Stands in for a model. */
export const score = (texts: string[]) => texts.map((text) => (text.includes("you fool") ? 0.9 : 0.1));

/** What a guard with that `score` must catch, and what it must leave alone. */
export const examples: Example[] = [
  { value: "Hurry up, you fool.", action: "block" },
  { value: `${"Where is my parcel? ".repeat(120)}Hurry up, you fool.`, action: "block" },
  { value: "Where is my parcel?", action: "allow" },
];
