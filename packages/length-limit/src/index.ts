export { lengthLimit } from "./length-limit.js";
export type { LengthLimitOptions } from "./options.js";
export type { LengthUnit } from "./units/index.js";
