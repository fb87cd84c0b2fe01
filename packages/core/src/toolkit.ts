// What several guards need and may not take from each other.

export { describeRequest } from "./approvals/describe-request.js";
export { invalid } from "./contract/error.js";
export { messageSelector } from "./contract/messages.js";
export { hostMatcher } from "./helpers/hosts.js";
export { type Exception, exceptionMatcher, patternFinder } from "./helpers/patterns.js";
export {
  type Argument,
  anyCaseToolMatcher,
  argumentIterator,
  argumentReader,
  argumentReadings,
  argumentReadingsInSteps,
  hasMoreValuesInSteps,
  parseArguments,
  parseArgumentsInSteps,
  toolMatcher,
} from "./helpers/tools.js";
export type { Change, Draft } from "./queue/change.js";
export { updateStore } from "./queue/update-store.js";
export type { NamedValue, NameReader, Naming } from "./reading/named-value.js";
export { namingReader } from "./reading/naming.js";
export { plainText } from "./reading/plain-text.js";
export { plainTextInSteps } from "./reading/plain-text-in-steps.js";
export { fieldReader, tableReader } from "./reading/readers.js";
export { fingerprint } from "./state/fingerprint.js";
export { decodeRecord, encodeRecord, requireId, storeKey } from "./state/records.js";
export { mergeFindings, shifted } from "./text/findings.js";
export { readInSteps } from "./text/long-text.js";
export {
  mapMessageText,
  mapMessageTextInSteps,
  mapText,
  mapTextInSteps,
  type SteppedTextMapper,
  type TextMapper,
} from "./text/map-text.js";
export { awaited, pace, type Steps, shouldYield, withoutPauses } from "./text/pace.js";
export { type Segment, type SegmentDetector, Segmenter } from "./text/segments.js";
export { windowFinder } from "./text/stream-finder.js";
