export { addresses, names } from "./detectors.js";
export type { TaggerOptions } from "./options.js";
