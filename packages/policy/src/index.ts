export { PolicyError } from "./error.js";
export type { Factories } from "./factories.js";
export { type PolicySchemaOptions, policySchema } from "./policy-schema.js";
export {
  namesUsed,
  type PolicySource,
  type ReadOptions,
  readPolicy,
  readRunnerOptions,
} from "./read-policy.js";
