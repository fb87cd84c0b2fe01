import { ai } from "./ai.js";
import { cloud } from "./cloud.js";
import { code } from "./code.js";
import { hosting } from "./hosting.js";
import { messaging } from "./messaging.js";
import { services } from "./services.js";
import { standards } from "./standards.js";
import type { VendorKey } from "./vendor.js";

/** If two rows match at the same place, the first gives the type. */
export const VENDOR_KEYS: readonly VendorKey[] = [
  // Add a vendor above this line.
  ...ai,
  ...cloud,
  ...code,
  ...hosting,
  ...services,
  ...standards,
  // Last, because it has a row with no prefix.
  ...messaging,
];
