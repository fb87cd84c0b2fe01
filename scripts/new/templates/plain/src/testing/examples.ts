import type { Example } from "@baluster/testkit";

const lines = (count: number) => "one more line\n".repeat(count);

/** What the guard must catch, and the near misses that it must leave alone. */
export const examples: Example[] = [
  { value: lines(20), action: "allow" },
  { value: lines(21), action: "block" },
  { value: lines(21), stage: "output", action: "block" },
  {
    name: "an old message",
    value: [
      { role: "user", content: lines(21) },
      { role: "assistant", content: "That is too long." },
      { role: "user", content: "Where is my parcel?" },
    ],
    action: "allow",
  },
];
