/** Forbids comparisons with competitors. Put your own policy, and its description, in place of this one. */
export const __camel__: string = [
  "Comparisons with competitors are not allowed.",
  "It is a violation to ask for or give a ranking or an opinion of another company's products.",
  "It is not a violation to name another company, or to decline to compare.",
].join("\n");
