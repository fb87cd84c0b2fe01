export type { PiiType } from "./detectors/index.js";
export { findPii } from "./find-pii.js";
export type {
  DetectedSpan,
  Detector,
  FindPiiOptions,
  PiiOptions,
  Replacer,
  RevealOptions,
} from "./options.js";
export { pii } from "./pii.js";
