import type { VendorKey } from "./vendor.js";

export const __camel__Keys: readonly VendorKey[] = [
  {
    type: "__UPPER___KEY",
    // Put the key's real prefix and shortest length here, and link to the vendor's page on it.
    pattern: /__kebab__-[A-Za-z\d]{32}/,
    docs: "https://example.com/docs/keys",
  },
];
