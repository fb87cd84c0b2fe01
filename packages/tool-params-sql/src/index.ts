export { type SelectOnlyOptions, selectOnly } from "./select-only.js";
