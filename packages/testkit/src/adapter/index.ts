export { adapterConformance } from "./conformance.js";
export type { Driver, Job, Outcome, TextBlock } from "./driver.js";
export type { AdapterSubject } from "./subject.js";
