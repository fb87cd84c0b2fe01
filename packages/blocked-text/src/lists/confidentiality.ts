/** English markings of documents that should stay inside an organisation. Not "confidential" alone. */
export const confidentialityTerms: readonly string[] = [
  "attorney-client privileged",
  "attorney work product",
  "commercial in confidence",
  "company confidential",
  "confidential and proprietary",
  "for official use only",
  "internal use only",
  "not for distribution",
  "not for external distribution",
  "private and confidential",
  "privileged and confidential",
  "proprietary and confidential",
  "strictly confidential",
];
