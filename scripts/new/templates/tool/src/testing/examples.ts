import type { Example } from "@baluster/testkit";

const refund = (args: unknown) => ({ id: "call-1", name: "refund", args });

/** What the guard must catch, and the near misses that it must leave alone. */
export const examples: Example[] = [
  { value: refund({ amount: 20, reason: "arrived broken" }), action: "allow" },
  { value: refund('{"amount":20,"reason":"arrived broken"}'), action: "allow" },
  { value: refund({ amount: 20 }), action: "block" },
  { value: refund({ amount: 20, reason: " " }), action: "block" },
  { value: refund("not JSON"), action: "block" },
];
