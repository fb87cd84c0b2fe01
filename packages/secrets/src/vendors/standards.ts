import { GITLEAKS, kingfisher } from "./sources.js";
import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

/** Formats that belong to no vendor. */
export const standards: readonly VendorKey[] = [
  { type: "AGE_SECRET_KEY", pattern: /AGE-SECRET-KEY-1[A-Z\d]{58}/, docs: GITLEAKS },
  {
    type: "JWT",
    pattern:
      /e(?:yJ(?:hbGci|0eXAi|raWQi|jdHki|4NX|lbmMi|6aXAi|[\w-]{8,200}\.[\w-]{8})|yAi(?:YWxn|dHlw)|wogICJ(?:hbGci|0eXAi))[\w-]{8}/,
    rest: DOTTED,
    docs: GITLEAKS,
  },
  // A header with other spacing, known by the claims that follow it.
  { type: "JWT", pattern: /ey[A-Za-z\d]{17,200}\.ey[\w-]{8}/, rest: DOTTED, ambiguous: true, docs: GITLEAKS },
  // A token or a PEM file encoded once more, as Kubernetes keeps them.
  { type: "ENCODED_JWT", pattern: /ZXlK[a-dMN][A-Za-z\d]{5}[\w+/-]{40}/, rest: BASE64, docs: GITLEAKS },
  {
    type: "PRIVATE_KEY",
    pattern: /LS0tLS1CRUdJTiB(?:QUklWQVRF|[SE]U0EgUFJJ|FQyBQUklW|PUEVOU1NI)[A-Za-z\d+/]{40}/,
    rest: BASE64,
    docs: kingfisher("pem", "41f1f46"),
  },
];
