export type {
  ArgumentRules,
  CombinedRule,
  ParameterRule,
  Predicate,
  PredicateContext,
  ToolRules,
} from "./parameter-rule.js";
export { allOf, optional } from "./parameter-rule.js";
export { type AllowedEmailOptions, allowedEmail } from "./rules/allowed-email.js";
export { type AllowedUrlOptions, allowedUrl } from "./rules/allowed-url.js";
export { type NoPlaceholdersOptions, noPlaceholders } from "./rules/no-placeholders.js";
export { type RangeOptions, range } from "./rules/range.js";
export { type ToolParamsOptions, toolParams } from "./tool-params.js";
