import type { ConfirmationRequest } from "../approvals/request.js";
import type { Blocked, Pending, TraceEntry } from "./result.js";
import { isObject, type Stage } from "./values.js";

const MARK = Symbol.for("baluster.GuardrailError");

export interface GuardrailErrorDetails {
  readonly reason: string;
  readonly code?: "violation" | "failure" | "confirmation";
  readonly stage?: Stage;
  readonly guard?: string;
  readonly userMessage?: string;
  readonly trace?: readonly TraceEntry[];
  readonly request?: ConfirmationRequest;
}

/** Thrown where a result cannot be returned. A guard throws one to block on purpose. */
export class GuardrailError extends Error {
  override readonly name = "GuardrailError";
  declare readonly code: "violation" | "failure" | "confirmation";
  declare readonly stage: Stage | undefined;
  declare readonly guard: string | undefined;
  declare readonly reason: string;
  /** Safe to show. Empty only in an error that a guard made without one. */
  declare readonly userMessage: string;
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

  /** Unlike `instanceof`, holds across installed copies of core. */
  static is(error: unknown): error is GuardrailError {
    return isObject(error) && MARK in error;
  }

  /** The error for a result that did not pass. */
  static from(result: Blocked | Pending, stage: Stage): GuardrailError {
    return new GuardrailError(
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

/** Throw this when a guard cannot decide. Its reason reaches the trace; other errors' messages do not. */
export const failure = (reason: string): GuardrailError => new GuardrailError({ code: "failure", reason });

/** A mistake in the calling program, as opposed to a verdict on a value. */
export const misuse = (message: string): TypeError => new TypeError(`[baluster] ${message}`);

const INVALID = Symbol.for("baluster.invalidReturn");

/** The failure for a guard that returned nonsense, which `failOpen` does not forgive. */
export const invalid = (reason: string): GuardrailError =>
  Object.defineProperty(failure(reason), INVALID, { value: true });

export const isInvalid = (error: unknown): boolean => isObject(error) && INVALID in error;
