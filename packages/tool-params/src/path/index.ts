export { type PathWithinOptions, pathWithin } from "./path-within.js";
