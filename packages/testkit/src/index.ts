export { REPETITIVE_TEXTS } from "./checks/growth.js";
export { chunksOf, type Streamed, streamThrough } from "./chunks.js";
export { conformance } from "./conformance.js";
export { type Decided, type DecideOptions, decide } from "./decide.js";
export { storeConformance } from "./store-conformance.js";
export type { EarlierStep, Example, RegisterTest, Subject } from "./subject.js";
