import type { GuardContext } from "../contract/context.js";
import { GuardrailError } from "../contract/error.js";

/** Holds the runner's limits, as a guard's context does. */
export type Limited = Pick<GuardContext, "limits">;

export const lengthOf = (value: unknown): number => (typeof value === "string" ? value.length : 0);

export const tooManyContainers = (limit: number): string =>
  `the value has more than the limit of ${limit} objects and lists (limits.maxContainers)`;

/** A block and not a failure, so that `failOpen` does not let the text through. */
export const tooManyFindings = (limit: number): GuardrailError =>
  new GuardrailError(`the text has more than the limit of ${limit} findings (limits.maxFindings)`);

export const tooManyJsonValues = (limit: number): GuardrailError =>
  new GuardrailError(`JSON text has more than the limit of ${limit} values (limits.maxJsonValues)`);
