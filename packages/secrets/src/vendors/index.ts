import { ai } from "./ai.js";
import { cloud } from "./cloud.js";
import { code } from "./code.js";
import { services } from "./services.js";
import { standards } from "./standards.js";
import type { VendorKey } from "./vendor.js";

/** Where two fit, the first names the key. */
export const VENDOR_KEYS: readonly VendorKey[] = [
  // Add a vendor above this line.
  ...ai,
  ...cloud,
  ...code,
  ...services,
  ...standards,
];
