export { postgisFunctions } from "./extensions/postgis.js";
export { type SelectOnlyOptions, selectOnly } from "./select-only.js";
