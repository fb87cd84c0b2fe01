import type { ConfirmationRequest } from "../approvals/request.js";
import type { Blocked, Pending, TraceEntry } from "./result.js";
import { isObject, type Stage } from "./values.js";

const MARK = Symbol.for("baluster.GuardrailError");

/** What a `GuardrailError` is made from. */
export interface GuardrailErrorDetails {
  /** Why. Keep the checked value out of it. */
  readonly reason: string;
  /** A broken rule, a check that could not be made, or a call that waits for a person. Default: "violation". */
  readonly code?: "violation" | "failure" | "confirmation";
  /** The stage of the check. */
  readonly stage?: Stage;
  /** The guard's name. */
  readonly guard?: string;
  /** What to show the user. */
  readonly userMessage?: string;
  /** An entry for each guard that ran. */
  readonly trace?: readonly TraceEntry[];
  /** The request, if the code is "confirmation". */
  readonly request?: ConfirmationRequest;
}

/**
 * Thrown where a result cannot be returned: by streams, wrappers and adapters. A guard may throw one to block.
 *
 * @example
 * ```ts
 * import { GuardrailError } from "@baluster/core";
 *
 * const explain = (error: unknown) => (GuardrailError.is(error) ? error.userMessage : "Something went wrong.");
 * ```
 */
export class GuardrailError extends Error {
  override readonly name = "GuardrailError";
  /** A broken rule, a check that could not be made, or a call that waits for a person. */
  declare readonly code: "violation" | "failure" | "confirmation";
  /** The stage of the check. */
  declare readonly stage: Stage | undefined;
  /** The guard's name. */
  declare readonly guard: string | undefined;
  /** Why, for your logs. */
  declare readonly reason: string;
  /** Safe to show. Empty only in an error that a guard made without one. */
  declare readonly userMessage: string;
  /** An entry for each guard that ran. */
  declare readonly trace: readonly TraceEntry[];
  /** A pending confirmation. It holds the call's arguments, so it is hidden from logs and JSON. */
  declare readonly request: ConfirmationRequest | undefined;

  constructor(details: string | GuardrailErrorDetails) {
    const given: GuardrailErrorDetails = typeof details === "string" ? { reason: details } : details;
    const { code = "violation", stage, guard, reason, userMessage = "", trace = [], request } = given;
    super(`[baluster] ${code}${guard ? ` in ${guard}` : ""}${stage ? ` (${stage})` : ""}: ${reason}`);
    Object.assign(this, { code, stage, guard, reason, userMessage, trace });
    Object.defineProperties(this, { request: { value: request }, [MARK]: { value: true } });
  }

  /** Whether this is a `GuardrailError`. Unlike `instanceof`, it works when two copies of core are installed. */
  static is(error: unknown): error is GuardrailError {
    return isObject(error) && MARK in error;
  }

  /** The error for a result that did not pass. */
  static from(result: Blocked | Pending, stage: Stage): GuardrailError {
    return errorOf(
      result.action === "block"
        ? { ...result, stage }
        : {
            ...result,
            stage,
            code: "confirmation",
            reason: result.request.reason,
            userMessage: "This action needs confirmation.",
          },
    );
  }
}

// Outside the class, because a bundler renames a class that refers to itself.
const errorOf = (details: GuardrailErrorDetails): GuardrailError => new GuardrailError(details);

/**
 * Makes the error to throw when a guard cannot decide. Its reason reaches the trace; other errors' messages do not.
 *
 * @example
 * ```ts
 * import { failure, inputGuard } from "@baluster/core";
 *
 * const signedIn = inputGuard((_messages, { userId }) => {
 *   if (!userId) throw failure("needs a userId");
 * });
 * ```
 */
export const failure = (reason: string): GuardrailError => new GuardrailError({ code: "failure", reason });

/** A mistake in the calling program, as opposed to a verdict on a value. */
export const misuse = (message: string): TypeError => new TypeError(`[baluster] ${message}`);

const INVALID = Symbol.for("baluster.invalidReturn");

/** The failure for a guard that returned nonsense, which `failOpen` does not forgive. */
export const invalid = (reason: string): GuardrailError =>
  Object.defineProperty(failure(reason), INVALID, { value: true });

export const isInvalid = (error: unknown): boolean => isObject(error) && INVALID in error;
