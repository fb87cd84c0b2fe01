import { BASE64, DOTTED, type VendorKey } from "./vendor.js";

export const standards: readonly VendorKey[] = [
  { type: "AGE_SECRET_KEY", pattern: /AGE-SECRET-KEY-1[A-Z\d]{58}/, docs: "https://c2sp.org/age" },
  {
    type: "JWT",
    pattern:
      /(?:eyJ(?:hbGci|0eXAi|raWQi|jdHki|4NX|lbmMi|6aXAi|[\w-]{8,200}\.[\w-]{8})|eyAi(?:YWxn|dHlw)|ewogICJ(?:hbGci|0eXAi))[\w-]{8}/,
    rest: DOTTED,
    docs: "https://www.rfc-editor.org/rfc/rfc7519",
  },
  // A PEM file encoded once more, as Kubernetes keeps them.
  {
    type: "PRIVATE_KEY",
    pattern: /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJ|FQyBQUklW|PUEVOU1NI)[A-Za-z\d+/]{40}/,
    rest: BASE64,
    docs: "https://www.rfc-editor.org/rfc/rfc7468",
  },
];
