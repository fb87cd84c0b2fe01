export { type IdentifiersOptions, identifiers } from "./identifiers.js";
