export type { SecretsOptions } from "./options.js";
export { secrets } from "./secrets.js";
