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

/**
 * Makes a guard from a function of the messages on their way to the model. The function gets a copy of them, and returns
 * a decision, or nothing to allow.
 *
 * @example
 * ```ts
 * import { blockIf, inputGuard } from "@baluster/core";
 *
 * inputGuard((messages) => blockIf(messages.length > 50, "the conversation is too long"), { name: "maxMessages" });
 * ```
 */
export const inputGuard = <M extends Message = Message, Deps = unknown>(
  check: (messages: M[], context: GuardContext<Deps>) => MaybePromise<GuardReturn<readonly M[]>>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("input", check, options);

/**
 * Makes a guard from a function of the final reply. It skips text that a model writes beside a tool call. `Output` is the
 * type that you pass to `checkOutput`, and is not checked at run time.
 *
 * @example
 * ```ts
 * import { outputGuard, transform } from "@baluster/core";
 *
 * outputGuard((reply) => transform(reply.trim()), { name: "trim" });
 * ```
 */
export const outputGuard = <Output = string, Deps = unknown>(
  check: Check<Output, Deps>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("output", check, options);

/**
 * Makes a guard from a function of a tool call, which runs before the tool does. `Args` is not checked at run time.
 *
 * @example
 * ```ts
 * import { confirm, toolCallGuard } from "@baluster/core";
 *
 * toolCallGuard(({ name }) => (name === "deploy" ? confirm("a person must approve each deployment") : undefined));
 * ```
 */
export const toolCallGuard = <Args = unknown, Deps = unknown>(
  check: Check<ToolCall<Args>, Deps>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("toolCall", check, options);

/**
 * Makes a guard from a function of a tool's result, which runs before the model reads it.
 *
 * @example
 * ```ts
 * import { blockIf, toolResultGuard } from "@baluster/core";
 *
 * toolResultGuard<{ internal?: boolean }>(({ result }) => blockIf(result.internal === true, "the record is internal"));
 * ```
 */
export const toolResultGuard = <Value = unknown, Deps = unknown>(
  check: Check<ToolResult<Value>, Deps>,
  options?: CommonOptions,
): Guard<Deps> => plainGuard("toolResult", check, options);

type Test<T, Deps> = (value: T, context: GuardContext<Deps>) => MaybePromise<boolean>;

interface Conditional {
  /** Given a test, returns a function to pass to `inputGuard` or the like. */
  <T, Deps = unknown>(
    test: Test<T, Deps>,
    reason?: string,
  ): (value: T, context: GuardContext<Deps>) => MaybePromise<Decision<never>>;
  /** Given a boolean, returns a decision. */
  (test: boolean, reason?: string): Decision<never>;
}

const conditional = (allowing: boolean, fallback: string) =>
  ((test: boolean | Test<unknown, unknown>, reason = fallback) => {
    // An outcome that is not a boolean becomes an invalid return, which blocks even with `failOpen`.
    const decide = (outcome: unknown) =>
      typeof outcome !== "boolean" ? {} : outcome === allowing ? allow() : block(reason);
    if (typeof test !== "function") return decide(test);
    return (value: unknown, context: GuardContext) => after(test(value, context), decide);
  }) as Conditional;

/**
 * Allows if a boolean, or a test of the value, is true. Otherwise it blocks with the reason.
 *
 * @example
 * ```ts
 * import { allowIf, outputGuard } from "@baluster/core";
 *
 * outputGuard(allowIf((reply: string) => reply.includes("Source:"), "the reply cites no source"));
 * ```
 */
export const allowIf: Conditional = /* @__PURE__ */ conditional(true, "a required condition is not met");

/**
 * Blocks with the reason if a boolean, or a test of the value, is true. Otherwise it allows.
 *
 * @example
 * ```ts
 * import { blockIf, outputGuard } from "@baluster/core";
 *
 * outputGuard(blockIf((reply: string) => reply.trim() === "", "the reply is empty"));
 * ```
 */
export const blockIf: Conditional = /* @__PURE__ */ conditional(false, "a forbidden condition is met");
