import type { Example } from "@baluster/testkit";

/** What the guard must catch, and the near misses that it must leave alone. */
export const examples: Example[] = [
  { value: "Where is REF-123456?", action: "transform", result: "Where is [__UPPER__]?" },
  { value: "REF-123456 or REF-654321", action: "transform", result: "[__UPPER__] or [__UPPER__]" },
  { value: "Where is my parcel?", action: "allow" },
  { value: "REF-1234567 is too long, and XREF-123456 is another thing.", action: "allow" },
];
