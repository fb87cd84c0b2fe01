import type { GuardContext } from "./context.js";
import { allow, block, type Decision, type GuardReturn } from "./decision.js";
import { misuse } from "./error.js";
import type { Check, CommonOptions, Guard } from "./guard.js";
import { buildGuard, COMMON, checkOptions } from "./options.js";
import {
  after,
  type MaybePromise,
  type Message,
  type Stage,
  type ToolCall,
  type ToolResult,
} from "./values.js";

function plainGuard<Deps>(stage: Stage, check: { name: string }, options: CommonOptions = {}): Guard<Deps> {
  const maker = `${stage}Guard`;
  if (typeof check !== "function") throw misuse(`${maker} takes a function`);
  checkOptions(maker, options, COMMON);
  return buildGuard((check as { name: string }).name || maker, { [stage]: check, finalOnly: true }, options);
}

export const inputGuard = <M extends Message = Message, Deps = unknown>(
  check: (messages: M[], context: GuardContext<Deps>) => MaybePromise<GuardReturn<readonly M[]>>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("input", check, options);

/** Sees the final reply only. `Output` is your word for what you pass to `checkOutput`. */
export const outputGuard = <Output = string, Deps = unknown>(
  check: Check<Output, Deps>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("output", check, options);

export const toolCallGuard = <Args = unknown, Deps = unknown>(
  check: Check<ToolCall<Args>, Deps>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("toolCall", check, options);

export const toolResultGuard = <Value = unknown, Deps = unknown>(
  check: Check<ToolResult<Value>, Deps>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("toolResult", check, options);

type Test<T, Deps> = (value: T, context: GuardContext<Deps>) => MaybePromise<boolean>;

interface Conditional {
  /** From a test, makes the function of a guard. */
  <T, Deps = unknown>(
    test: Test<T, Deps>,
    reason?: string,
  ): (value: T, context: GuardContext<Deps>) => MaybePromise<Decision<never>>;
  /** From a boolean, makes a decision. */
  (test: boolean, reason?: string): Decision<never>;
}

const conditional = (allowing: boolean, fallback: string) =>
  ((test: boolean | Test<unknown, unknown>, reason = fallback) => {
    // Any other outcome becomes an invalid return, which `failOpen` does not forgive.
    const decide = (outcome: unknown) =>
      typeof outcome !== "boolean" ? {} : outcome === allowing ? allow() : block(reason);
    if (typeof test !== "function") return decide(test);
    return (value: unknown, context: GuardContext) => after(test(value, context), decide);
  }) as Conditional;

export const allowIf: Conditional = /* @__PURE__ */ conditional(true, "a required condition is not met");
export const blockIf: Conditional = /* @__PURE__ */ conditional(false, "a forbidden condition is met");
